# Expected answers, worked out by hand from the ways in which one or two dice can fall.
- name: 17 damage on a flimsy door
  inputs: {damage: '17', object: 'flimsy-door', wild: 'off'}
  figures: {result.none: 0, result.light: 0, result.heavy: 0.333333333333, result.severe: 0.5, result.destroyed: 0.166666666667}
- name: One cube, set exactly, at speeder scale
  inputs: {method: 'demolitions', cubes: '1', scale: 'speeder', skill: '8', barrier: 'hardwood', strength: '1', wild: 'off'}
  figures: {set: 1, result.none: 0.666666666667, result.light: 0.333333333333}
