# Expected answers, from a separate implementation of the rules.
- name: Nareel at 5D+2
  inputs: {base: 3D+2, skill: 5D+2}
  figures: {techniques_allowed: 2}
- name: Nareel at 6D
  inputs: {base: 3D+2, skill: 6D}
  figures: {techniques_allowed: 2}
- name: Nareel at 6D+2
  inputs: {base: 3D+2, skill: 6D+2}
  figures: {techniques_allowed: 3}
