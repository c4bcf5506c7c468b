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
- name: Aimed, with a scope
  inputs: {weapon: blaster-rifle, skill: 3D, distance: '250', aim: '3'}
  figures: {hit: 0.802301240283, result.none: 0.10795092298, result.stunned: 0.110510753528, result.wounded: 0.265330704678, result.incapacitated: 0.179642593488,
    result.mortally_wounded: 0.076171826996, result.killed: 0.062694438613}
- name: Upwards in scale
  inputs: {skill: 3D, fire_control: 1D+2, difficulty: '25', damage: 7D, resistance: 2D, target_scale: speeder}
  figures: {hit: 0.406389317558, result.none: 0.028055546964, result.stunned: 0.031104078327, result.wounded: 0.095244097088, result.incapacitated: 0.097581872798,
    result.mortally_wounded: 0.063465160914, result.killed: 0.090938561466}
- name: Downwards in scale
  inputs: {skill: 6D, damage: 3D, attacker_scale: speeder, defence: normal, defence_skill: 3D}
  figures: {hit: 0.728805949036, result.none: 0.09806201327, result.stunned: 0.100387348991, result.wounded: 0.241024924706, result.incapacitated: 0.163186324863,
    result.mortally_wounded: 0.06919406063, result.killed: 0.056951276576}
- name: A wounded Jedi
  inputs: {weapon: lightsaber, skill: 4D, power: up, control: 5D, sense: 4D+2, wounds: wounded}
  figures: {hit: 0.708333333333, result.none: 0.016313182355, result.stunned: 0.022461811829, result.wounded: 0.098155812878, result.incapacitated: 0.1504791089,
    result.mortally_wounded: 0.133513501411, result.killed: 0.287409915961, raises: 0.226251714678}
- name: A shot at a Jedi
  inputs: {skill: 6D, defence: normal, defence_skill: 4D, target_sense: 3D}
  figures: {hit: 0.728805949036}
- name: A bolt sent back
  inputs: {power: bolt, control: 6D, difficulty: '13'}
  figures: {hit: 0.313271604938, result.none: 0.042151198575, result.stunned: 0.043150726164, result.wounded: 0.10360270123, result.incapacitated: 0.070144380629,
    result.mortally_wounded: 0.029742532226, result.killed: 0.024480066114}
- name: The power doesn't help a club
  inputs: {weapon: club, power: up}
  refused: weapon
