# Expected answers, from a separate implementation of the rules.
- name: Blaster rifle against 3D
  inputs: {damage: 5D, resistance: 3D}
  figures: {result.none: 0.134551609245, result.stunned: 0.13774221948, result.wounded: 0.330712070922, result.incapacitated: 0.223909155899,
    result.mortally_wounded: 0.094941679224, result.killed: 0.078143265229, after.healthy: 0.134551609245, after.stunned: 0.13774221948,
    after.wounded: 0.330712070922, after.wounded_twice: 0.0, after.incapacitated: 0.223909155899, after.mortally_wounded: 0.094941679224,
    after.killed: 0.078143265229}
- name: The same, a wild 1 dropped
  inputs: {damage: 5D, resistance: 3D, wild: drop}
  figures: {result.none: 0.199372675489, result.stunned: 0.122129096644, result.wounded: 0.262991893502, result.incapacitated: 0.18739541969,
    result.mortally_wounded: 0.099926452309, result.killed: 0.128184462366, after.healthy: 0.199372675489, after.stunned: 0.122129096644,
    after.wounded: 0.262991893502, after.wounded_twice: 0.0, after.incapacitated: 0.18739541969, after.mortally_wounded: 0.099926452309,
    after.killed: 0.128184462366}
- name: A margin of 0
  inputs: {damage: '10', resistance: '10'}
  figures: {result.none: 1.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 1.0, after.stunned: 0.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 1
  inputs: {damage: '11', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 1.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 1.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 3
  inputs: {damage: '13', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 1.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 1.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 4
  inputs: {damage: '14', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 1.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 1.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 8
  inputs: {damage: '18', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 1.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 1.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 9
  inputs: {damage: '19', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 1.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 1.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 12
  inputs: {damage: '22', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 1.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 1.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: A margin of 13
  inputs: {damage: '23', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 1.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 1.0, after.killed: 0.0}
- name: A margin of 15
  inputs: {damage: '25', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 1.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 1.0, after.killed: 0.0}
- name: A margin of 16
  inputs: {damage: '26', resistance: '10'}
  figures: {result.none: 0.0, result.stunned: 0.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 1.0, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 1.0}
- name: A tie stuns in the earlier edition
  inputs: {damage: '10', resistance: '10', tie: stunned}
  figures: {result.none: 0.0, result.stunned: 1.0, result.wounded: 0.0, result.incapacitated: 0.0, result.mortally_wounded: 0.0,
    result.killed: 0.0, after.healthy: 0.0, after.stunned: 1.0, after.wounded: 0.0, after.wounded_twice: 0.0, after.incapacitated: 0.0,
    after.mortally_wounded: 0.0, after.killed: 0.0}
- name: Set to stun
  inputs: {damage: 5D, resistance: 2D+1, stun: 'yes'}
  figures: {result.none: 0.060477542259, result.stunned: 0.080976218601, result.unconscious: 0.85854623914}
- name: Wounds don't weaken resistance
  inputs: {damage: 4D, resistance: 3D, wild: 'off', state: wounded}
  figures: {result.none: 0.257169495885, result.stunned: 0.242830504115, result.wounded: 0.362836505487, result.incapacitated: 0.115076303155,
    result.mortally_wounded: 0.019257973251, result.killed: 0.002829218107, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.5,
    after.wounded_twice: 0.362836505487, after.incapacitated: 0.115076303155, after.mortally_wounded: 0.019257973251, after.killed: 0.002829218107}
- name: Hitting the incapacitated
  inputs: {damage: 4D, resistance: 3D, state: incapacitated}
  figures: {result.none: 0.291677553509, result.stunned: 0.208322446491, result.wounded: 0.316694836371, result.incapacitated: 0.12282762137,
    result.mortally_wounded: 0.035723074571, result.killed: 0.024754467688, after.healthy: 0.0, after.stunned: 0.0, after.wounded: 0.0,
    after.wounded_twice: 0.0, after.incapacitated: 0.5, after.mortally_wounded: 0.475245532312, after.killed: 0.024754467688}
