# Expected answers, worked out with icepool from the rules.
- name: A TIE at an X-wing that dodges
  inputs: {attacker: tie-fighter, target: x-wing, defence: normal}
  figures: {hit: 0.185862363208, result.none: 0.047333928278, result.shields_blown: 0.045597253325, result.light: 0.054700238322,
    result.heavy: 0.024262361796, result.severe: 0.008065049702, result.destroyed: 0.005903531784, destroyed: 0.007247706734}
- name: Its pilot raises shields too, which costs each roll a die
  inputs: {attacker: tie-fighter, target: x-wing, defence: normal, raise_shields: 'yes'}
  figures: {hit: 0.334502157115, shields_up: 0.444444444444, damaged: 0.135972906802}
- name: A torpedo at a Space of 4
  inputs: {attacker: x-wing-2, target: yt-1300, range: short}
  figures: {hit: 0.905928497942, needed: 18, result.none: 0.00795987408, result.shields_blown: 0.017430167957,
    result.light: 0.068134019618, result.heavy: 0.122778587493, result.severe: 0.134938169584, result.destroyed: 0.554687679211}
- name: Shields that stop only energy
  inputs: {kind: missile, skill: '20', difficulty: '8', damage: 6D, hull: 3D, shields: 2D, shields_stop: energy}
  figures: {damaged: 0.872223202778}
- name: An aimed shot
  inputs: {skill: 6D, fire_control: 2D, difficulty: '13', aim: subsection}
  figures: {hit: 0.622834745131}
- name: A heavily damaged vehicle
  inputs: {skill: '20', difficulty: '8', damage: 4D, hull: 3D, state: heavy, target_type: vehicle}
  figures: {destroyed: 0.103962056407}
- name: With four Moves lost and no manoeuvrability, light damage may finish a starship
  inputs: {skill: '20', difficulty: '8', damage: '14', hull: '9', moves_lost: '4'}
  figures: {destroyed: 0.333333333333}
- name: Ionized on both sides, after a launch
  inputs: {skill: 4D, fire_control: 2D, damage: 5D, attacker_ionized: '1', defence: normal, defence_skill: 4D,
    manoeuvrability: 3D, ionized: '1', hull: 4D, shields: 2D, launched: 'yes'}
  figures: {hit: 0.323542565959, result.none: 0.075543326887, result.shields_blown: 0.086227956092, result.light: 0.102464259985,
    result.heavy: 0.039739963789, result.severe: 0.011557935211, result.destroyed: 0.008009123995}
- name: A capital ship's tractor beam
  inputs: {kind: tractor, skill: '20', difficulty: '8', damage: 2D, hull: 7D, shields: 3D, attacker_scale: capital}
  figures: {captured: 0.704223594483}
- name: No aimed shot at a smaller scale
  inputs: {aim: section, attacker_scale: capital}
  refused: aim
- name: Past long range
  inputs: {attacker: x-wing, distance: '26'}
  refused: distance
- name: A lone pilot's full dodge leaves no action for shields
  inputs: {defence: full, raise_shields: 'yes'}
  refused: raise_shields
