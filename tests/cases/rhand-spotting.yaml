# Expected answers, from a separate implementation of the rules.
- name: The guard looks for a still Derek
  inputs: {hexes: '18', infiltration: '1', level: '1'}
  figures: {base_odds: 17, chance: 17, seen: 0.17}
- name: Derek crosses the street
  inputs: {hexes: '18', moving: 'yes', infiltration: '1', level: '1', rolls: '2'}
  figures: {base_odds: 28, chance: 28, seen: 0.4816}
- name: Round before the level multiplies
  inputs: {hexes: '18', infiltration: '1', level: '3'}
  figures: {base_odds: 17, chance: 51, seen: 0.51}
- name: Halves round up
  inputs: {hexes: '40', moving: 'yes', infiltration: '1', level: '1'}
  figures: {base_odds: 13, chance: 13, seen: 0.13}
- name: Infiltration 0 counts as 1
  inputs: {hexes: '18', infiltration: '0', level: '0'}
  figures: {base_odds: 17, chance: 17, seen: 0.17}
- name: No range
  inputs: {hexes: '0', infiltration: '1', level: '1'}
  refused: hexes
# Worked by hand.
- name: A carried row for other terrain
  inputs: {feat: 'In fog | 240 / hexes / Infiltration / fog | Traps and Spotting', quantities: fog=3, hexes: '4', infiltration: '2', level: '5', rolls: '2'}
  figures: {base_odds: 10, chance: 50, seen: 0.75}
- name: Too far to be seen
  inputs: {hexes: '601', infiltration: '1', level: '20', rolls: '1000'}
  figures: {base_odds: 0, chance: 0, seen: 0}
- name: A row that has no odds at some of the chart's ranges
  inputs: {feat: 'Odd | 100 / (hexes - 8) / Infiltration | Eyes', hexes: '12', infiltration: '1', level: '1'}
  figures: {base_odds: 25, chance: 25, seen: 0.25}
