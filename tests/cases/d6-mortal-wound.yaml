# Expected answers, worked out by hand from the ways in which one or two dice can fall.
- name: Five rounds
  inputs: {rounds: '5'}
  figures: {alive: 0.742669753086}
- name: The seventh roll alone, then first aid
  inputs: {survived: '6', rounds: '1', first_aid: '2D', difficulty: '11', wild: 'off'}
  figures: {alive: 0.583333333333, stabilised: 0.048611111111}
- name: Help at once
  inputs: {survived: '9', rounds: '0'}
  figures: {alive: 1}
- name: Far too late
  inputs: {rounds: '100'}
  figures: {alive: 0}
- name: Nobody lasts 13 rounds
  inputs: {survived: '13'}
  refused: survived
