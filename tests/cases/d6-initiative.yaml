# Expected answers, from a separate implementation of the rules.
- name: A wounded lookout
  inputs: {a_perception: 4D+1, a_penalty: '1', b_perception: 3D}
  figures: {a_wins: 0.583584721771, b_wins: 0.416415278229}
- name: Three sides
  inputs: {a_perception: 3D, b_perception: 2D+2, c_perception: 3D+1, wild: 'off'}
  figures: {a_wins: 0.342812460449, b_wins: 0.13024187293, c_wins: 0.526945666622}
- name: A tie goes to the better Perception
  inputs: {a_perception: 4D, a_penalty: '1', b_perception: 3D, initiative_tie: compare}
  figures: {a_wins: 0.539030349794}
- name: Then to search
  inputs: {a_perception: 3D, b_perception: 3D, b_search: 4D, initiative_tie: compare}
  figures: {a_wins: 0.460969650206}
- name: Against a total
  inputs: {a_perception: 3D, b_perception: '11'}
  figures: {a_wins: 0.413580246914, tied: 0.111111111111}
- name: An ambush
  inputs: {question: ambush, ambushers: '5D,4D+1@2', targets: '2D@3,3D'}
  figures: {surprise: 0.462504951254}
