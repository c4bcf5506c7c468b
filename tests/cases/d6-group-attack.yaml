# Expected answers, worked out by hand from the ways in which one or two dice can fall.
- name: Two people gain all or nothing
  inputs: {command: '2D', people: '2', difficulty: '7', wild: 'off'}
  figures: {bonus_pips: 2, full_bonus: 0.583333333333, mean_pips: 1.166666666667}
- name: More people than dice
  inputs: {command: '2D', people: '3'}
  refused: people
