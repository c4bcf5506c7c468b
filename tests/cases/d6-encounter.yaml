# A simulation gives an exact figure only where the rules leave no doubt.
- name: a creature that can't move, out of its reach, never wins
  inputs: {a: droideka, b: ysalamiri, distance: '20'}
  figures: {a_wins: 1, b_wins: 0, a.1.wounded: 0}
- name: twenty a side is the limit
  inputs: {b: 'stormtrooper*20,thug'}
  refused: b
- name: a sheet that is cut short
  inputs: {a: Thannik~q1ZK}
  refused: a
