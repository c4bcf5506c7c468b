# Expected answers, from a separate implementation of the rules.
- name: The usual throw
  inputs: {}
  figures: {on_target: 0.97299382716, result.none: 0.139607206974, result.stunned: 0.139045108513, result.wounded: 0.329292383731, result.incapacitated: 0.221373037266,
    result.mortally_wounded: 0.093654021345, result.killed: 0.07702824217}
- name: Blind at long range, with two actions
  inputs: {skill: 6D+1, range: long, blind: '5', actions: '2'}
  figures: {on_target: 0.21412037037, result.none: 0.711996995597, result.stunned: 0.082998673333, result.wounded: 0.107557344119, result.incapacitated: 0.056550061928,
    result.mortally_wounded: 0.022596737183, result.killed: 0.018300187841}
- name: A full dodge adds the difficulty
  inputs: {skill: 6D, range: medium, dodge: 2D, defence: full}
  figures: {on_target: 0.980449102652, result.none: 0.478129514534, result.stunned: 0.083059370977, result.wounded: 0.199421329851,
    result.incapacitated: 0.135018541992, result.mortally_wounded: 0.057250392695, result.killed: 0.047120849951}
- name: Someone off the spot, who dodges
  inputs: {skill: 3D, range: medium, beyond: '-5', right: '3', dodge: 2D+2}
  figures: {on_target: 0.313271604938, result.none: 0.75259692688, result.stunned: 0.103460252513, result.wounded: 0.100246389921, result.incapacitated: 0.029243387154,
    result.mortally_wounded: 0.008431252234, result.killed: 0.006021791298}
- name: A detonator against armour
  inputs: {weapon: thermal-detonator, distance: '10', resistance: 2D, suit: stormtrooper}
  figures: {on_target: 0.224429869684, result.none: 0.306857293249, result.stunned: 0.08991505942, result.wounded: 0.15205326563, result.incapacitated: 0.107599940343,
    result.mortally_wounded: 0.07452448264, result.killed: 0.269049958718}
- name: Radii that shrink
  inputs: {radii: 2/6/4/10}
  refused: radii
- name: Past long range
  inputs: {weapon: fragmentation-grenade, distance: '41'}
  refused: distance
- name: More scatter than the dice can show
  inputs: {range: short, scatter: '7'}
  refused: scatter
