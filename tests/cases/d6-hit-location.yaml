# Expected answers, worked out by hand from the ways in which one or two dice can fall.
- name: As printed
  inputs: {}
  figures: {location.right_arm: 0, location.left_arm: 0.027777777778, location.right_leg: 0.138888888889, location.left_leg: 0.25, location.body: 0.555555555556, location.head: 0.027777777778}
- name: Either arm on a 2
  inputs: {arms: 'either'}
  figures: {location.right_arm: 0.013888888889, location.left_arm: 0.013888888889, location.right_leg: 0.138888888889, location.left_leg: 0.25, location.body: 0.555555555556, location.head: 0.027777777778}
