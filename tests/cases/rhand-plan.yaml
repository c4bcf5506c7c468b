# Expected answers, from a separate implementation of the rules.
- name: Derek's whole rescue
  inputs: {}
  figures: {all_succeed: 0.0675, unseen: 0.115630677688, clean: 0.007805070744}
