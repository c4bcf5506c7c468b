# A simulation gives an exact figure only where the rules leave no doubt.
- name: an unarmed craft can't win
  inputs: {a: x-wing, b: t-16}
  figures: {a_wins: 1, b_wins: 0, a_wins_without: 1, a.1.wounded: 0}
- name: twenty a side is the limit
  inputs: {a: 'x-wing*20,y-wing'}
  refused: a
