# Expected answers, worked out by hand from the ways in which one or two dice can fall.
- name: A tie frees you from a hold
  inputs: {skill: '1D', holder: '1D', wild: 'off'}
  figures: {escape: 0.583333333333, mean_tries: 1.714285714286}
- name: A tie doesn't free you from a martial artist
  inputs: {held_by: 'martial-arts', skill: '1D', holder: '1D', wild: 'off'}
  figures: {escape: 0.416666666667, mean_tries: 2.4}
- name: A net of 10, as one of two actions
  inputs: {held_by: 'entangle', skill: '3D', actions: '2', holder: '10', wild: 'off'}
  figures: {escape: 0.166666666667, mean_tries: 6}
- name: No dice left
  inputs: {skill: '1D', actions: '2'}
  figures: {escape: 0}
