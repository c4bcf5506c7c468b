# Expected answers, from a separate implementation of the rules.
- name: Thannik dodges for 27
  inputs: {skill: '27', attacks: 4D@8}
  figures: {none.any_hit: 0.97299382716, none.mean_hits: 0.97299382716, normal.any_hit: 0.01520347508, normal.mean_hits: 0.01520347508,
    normal.difficulty.1: 27, full.any_hit: 0.001394267102, full.mean_hits: 0.001394267102, full.difficulty.1: 35}
- name: Thannik dodges for 14 and helps the third trooper
  inputs: {skill: '14', attacks: '4D@6,4D@8,4D@17'}
  figures: {none.any_hit: 0.999926705337, none.mean_hits: 2.265667866941, normal.any_hit: 0.925292335937, normal.mean_hits: 1.73649691358,
    normal.difficulty.1: 14, normal.difficulty.2: 14, normal.difficulty.3: 14, full.any_hit: 0.186466964714, full.mean_hits: 0.195653649406,
    full.difficulty.1: 20, full.difficulty.2: 22, full.difficulty.3: 31}
- name: Thannik's full dodge
  inputs: {skill: '27', attacks: '4D@13,4D@13,4D@8'}
  figures: {none.any_hit: 0.997197368497, none.mean_hits: 2.328703703704, normal.any_hit: 0.044920502494, normal.mean_hits: 0.04561042524,
    normal.difficulty.1: 27, normal.difficulty.2: 27, normal.difficulty.3: 27, full.any_hit: 0.002018638931, full.mean_hits: 0.00201960845,
    full.difficulty.1: 40, full.difficulty.2: 40, full.difficulty.3: 35}
- name: 'One dodge serves all: hits are correlated'
  inputs: {skill: 4D+2, attacks: '4D@6,4D@8,4D@17', wild: 'off'}
  figures: {none.any_hit: 0.999920731624, none.mean_hits: 2.208333333333, normal.any_hit: 0.626919475831, normal.mean_hits: 1.140516046525,
    full.any_hit: 0.076834380239, full.mean_hits: 0.084412746723}
- name: A poor dodge at long range hurts
  inputs: {skill: 2D, attacks: 4D@20, wild: 'off'}
  figures: {none.any_hit: 0.054012345679, none.mean_hits: 0.054012345679, normal.any_hit: 0.96412037037, normal.mean_hits: 0.96412037037,
    full.any_hit: 0.000600137174, full.mean_hits: 0.000600137174}
- name: A dodge as one of three actions
  inputs: {skill: 6D, actions: '3', attacks: '5D@10,3D+1@14'}
  figures: {none.any_hit: 0.988872456561, none.mean_hits: 1.297067901235, normal.any_hit: 0.778559426887, normal.mean_hits: 1.102127047816,
    full.any_hit: 0.031016659866, full.mean_hits: 0.031151248392}
- name: Under fire from a walker
  inputs: {skill: 3D, attacks: 4D@13, attacker_scale: walker, fire_control: 2D, aim: '1'}
  figures: {none.any_hit: 0.997174354138, normal.any_hit: 0.527582973814, full.any_hit: 0.046467052219}
- name: A Jedi parries a bolt
  inputs: {kind: lightsaber, skill: 4D, sense: 3D+1, actions: '2', attacks: 5D@8}
  figures: {normal.any_hit: 0.690206731289, full.any_hit: 0.094035053305}
