# Expected answers, from a separate implementation of the rules.
- name: x-wing against tie-advanced-v1, never
  inputs: {a: x-wing, b: tie-advanced-v1, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: never, b_policy: never}
  figures: {a_wins: 0.811577859674, b_wins: 0.188422140326, mean_rounds: 1.720912212409}
- name: x-wing against tie-advanced-v1, always
  inputs: {a: x-wing, b: tie-advanced-v1, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: always, b_policy: always}
  figures: {a_wins: 0.776629431001, b_wins: 0.223370568999, mean_rounds: 3.036442639429}
- name: x-wing against tie-advanced-v1, last-resort
  inputs: {a: x-wing, b: tie-advanced-v1, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: last-resort, b_policy: last-resort}
  figures: {a_wins: 0.701740946512, b_wins: 0.298259053488, mean_rounds: 2.685757440943}
- name: x-wing against tie-advanced-v1, best
  inputs: {a: x-wing, b: tie-advanced-v1, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: best, b_policy: best}
  figures: {a_wins: 0.776629431001, b_wins: 0.223370568999}
- name: a-wing against tie-interceptor, never
  inputs: {a: a-wing, b: tie-interceptor, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: never, b_policy: never}
  figures: {a_wins: 0.689739514558, b_wins: 0.310260485442, mean_rounds: 1.290390905244}
- name: a-wing against tie-interceptor, always
  inputs: {a: a-wing, b: tie-interceptor, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: always, b_policy: always}
  figures: {a_wins: 0.629481283304, b_wins: 0.370518716696, mean_rounds: 2.624357006746}
- name: a-wing against tie-interceptor, last-resort
  inputs: {a: a-wing, b: tie-interceptor, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: last-resort, b_policy: last-resort}
  figures: {a_wins: 0.607314537019, b_wins: 0.392685462981, mean_rounds: 2.523512545339}
- name: a-wing against tie-interceptor, best
  inputs: {a: a-wing, b: tie-interceptor, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2',
    b_piloting: '2', a_policy: best, b_policy: best}
  figures: {a_wins: 0.620221012563, b_wins: 0.379778987437}
- name: X-wings, Linked read as each
  inputs: {a: x-wing, b: x-wing, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: always, b_policy: always, linked: each}
  figures: {a_wins: 0.596351265452, b_wins: 0.403648734548, mean_rounds: 3.464453801971}
- name: X-wings, Linked read as one
  inputs: {a: x-wing, b: x-wing, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: always, b_policy: always, linked: one}
  figures: {a_wins: 0.583658991421, b_wins: 0.416341008579, mean_rounds: 3.068444748342}
- name: X-wings, Linked read as all
  inputs: {a: x-wing, b: x-wing, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: always, b_policy: always, linked: all}
  figures: {a_wins: 0.592971148968, b_wins: 0.407028851032, mean_rounds: 4.031435789137}
- name: One evading
  inputs: {a: x-wing, b: tie-defender, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: always, b_policy: always, b_evasive: 'yes'}
  figures: {a_wins: 0.482697593889, b_wins: 0.517302406111, mean_rounds: 3.994320765468}
- name: A walker fires on a small target
  inputs: {a: at-at, b: t-47, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: never, b_policy: always}
  figures: {a_wins: 0.999943624447, b_wins: 5.6375553e-05, mean_rounds: 1.690055633091}
- name: An unarmed craft can't win
  inputs: {a: t-16, b: tie-fighter, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: always, b_policy: never}
  figures: {a_wins: 0.0, b_wins: 1.0, mean_rounds: 2.346899522715}
- name: A last resort, once an attack
  inputs: {a: x-wing, b: a-wing, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: last-resort, b_policy: best, linked: one}
  figures: {a_wins: 0.770529909093, b_wins: 0.229470090907}
- name: Minion ranks stop at 5
  inputs: {a: yt-1300, b: tie-fighter, a_agility: '4', a_gunnery: '2', a_piloting: '3', a_attacks: '2', b_agility: '3', b_minions: '9',
    first: b, a_policy: always}
  figures: {a_wins: 0.382965221507, b_wins: 0.617034778493, mean_rounds: 4.697152145324}
- name: Minions on both sides
  inputs: {a: z-95, b: tie-fighter, a_agility: '3', a_minions: '2', b_agility: '3', b_minions: '3'}
  figures: {a_wins: 0.643721618595, b_wins: 0.356278381405, mean_rounds: 4.870840806134}
- name: Too many minions
  inputs: {a: yt-1300, b: tie-fighter, a_agility: '4', a_gunnery: '2', a_piloting: '3', a_attacks: '2', b_agility: '3', b_minions: '13',
    first: b, a_policy: always}
  refused: b_minions
- name: Both evading
  inputs: {a: z-95, b: tie-fighter, a_agility: '4', a_gunnery: '2', a_piloting: '2', b_agility: '4', b_gunnery: '2', b_piloting: '2',
    a_policy: always, b_policy: never, a_evasive: 'yes', b_evasive: 'yes'}
  figures: {a_wins: 0.92737332856, b_wins: 0.07262667144, mean_rounds: 1.91744467244}
- name: A YT-1300 and six TIEs, never
  inputs: {a: yt-1300, b: tie-fighter, a_agility: '4', a_gunnery: '2', a_piloting: '3', a_attacks: '2', b_agility: '3', b_minions: '6',
    first: b, a_policy: never}
  figures: {a_wins: 0.597640582156, b_wins: 0.402359417844, mean_rounds: 3.623961679705}
- name: A YT-1300 and six TIEs, always
  inputs: {a: yt-1300, b: tie-fighter, a_agility: '4', a_gunnery: '2', a_piloting: '3', a_attacks: '2', b_agility: '3', b_minions: '6',
    first: b, a_policy: always}
  figures: {a_wins: 0.865079712224, b_wins: 0.134920287776, mean_rounds: 3.958827876983}
