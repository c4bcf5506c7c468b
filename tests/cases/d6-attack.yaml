# Expected answers, from a separate implementation of the rules.
- name: A plain shot
  inputs: {skill: 6D, difficulty: '12', damage: 5D, resistance: 3D}
  figures: {hit: 0.990119170096, result.none: 0.133222127681, result.stunned: 0.136381212039, result.wounded: 0.327444361202,
    result.incapacitated: 0.221696747615, result.mortally_wounded: 0.094003576641, result.killed: 0.077371144917}
- name: At the head
  inputs: {skill: 6D, difficulty: '12', damage: 5D, resistance: 3D, location: head}
  figures: {hit: 0.908929779188, result.none: 0.00366640449, result.stunned: 0.005314246422, result.wounded: 0.030847720399,
    result.incapacitated: 0.08246959317, result.mortally_wounded: 0.125198005137, result.killed: 0.66143380957}
- name: At a hand, against a dodge
  inputs: {skill: 6D, difficulty: '12', damage: 5D, resistance: 3D, location: hand, defence: normal, defence_skill: 3D}
  figures: {hit: 0.334502157115, result.none: 0.073274574487, result.stunned: 0.059520808443, result.wounded: 0.110623901108,
    result.incapacitated: 0.056585006602, result.mortally_wounded: 0.019840324801, result.killed: 0.014657541675}
- name: One of two shots, against a full dodge
  inputs: {skill: 6D, difficulty: '12', damage: 5D, resistance: 3D, actions: '2', defence: full, defence_skill: 4D}
  figures: {hit: 0.098570691189, result.none: 0.013262845124, result.stunned: 0.01357734578, result.wounded: 0.032598517416,
    result.incapacitated: 0.022070880261, result.mortally_wounded: 0.009358466944, result.killed: 0.007702635665}
- name: No dice left to roll
  inputs: {skill: 2D, actions: '3', difficulty: '3', damage: 4D, resistance: 2D}
  figures: {hit: 0.0, result.none: 0.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0}
