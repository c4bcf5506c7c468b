# Expected answers, from a separate implementation of the rules.
- name: Derek climbs
  inputs: {base_odds: '10', level: '3', rolls: '2'}
  figures: {chance: 30, all_succeed: 0.09}
- name: Derek throws the hook
  inputs: {base_odds: '25', level: '3'}
  figures: {chance: 75, all_succeed: 0.75}
- name: Derek swings
  inputs: {base_odds: '60', level: '3'}
  figures: {chance: 180, all_succeed: 1}
- name: Level 0 counts as 1
  inputs: {base_odds: '25', level: '0'}
  figures: {chance: 25, all_succeed: 0.25}
- name: Twice Combat Speed
  inputs: {base_odds: '75', level: '2', speed: '2'}
  figures: {chance: 76, all_succeed: 0.76}
