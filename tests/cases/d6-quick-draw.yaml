# Expected answers, from a separate implementation of the rules.
- name: Han and Gallandro
  inputs: {a_skill: 8D, a_speed: '5', a_difficulty: '13', a_damage: 5D, a_resistance: 3D, b_skill: 13D, b_speed: '10', b_difficulty: '8',
    b_damage: 4D, b_resistance: 3D}
  figures: {a_first: 0.01115218059, b_first: 0.985130450144, a_wins: 0.094315685929, b_wins: 0.417359591088}
- name: Han and Gallandro, no Wild Die
  inputs: {a_skill: 8D, a_speed: '5', a_difficulty: '13', a_damage: 5D, a_resistance: 3D, b_skill: 13D, b_speed: '10', b_difficulty: '8',
    b_damage: 4D, b_resistance: 3D, wild: 'off'}
  figures: {a_first: 0.002790890826, b_first: 0.995457143635, a_wins: 0.075026093722, b_wins: 0.418560735301}
- name: Pips go to accuracy, and a stun costs 3D
  inputs: {a_skill: 9D+2, a_speed: '3', a_difficulty: '13', a_damage: 5D, a_resistance: 3D, b_skill: 8D+1, b_speed: '3', b_difficulty: '8',
    b_damage: 4D, b_resistance: 3D}
  figures: {a_first: 0.460969650206, b_first: 0.460969650206, a_wins: 0.496460792641, b_wins: 0.291375575717}
- name: Nothing left for accuracy
  inputs: {a_skill: 8D, a_speed: '8', a_difficulty: '13', a_damage: 5D, a_resistance: 3D, b_skill: 13D, b_speed: '10', b_difficulty: '8',
    b_damage: 4D, b_resistance: 3D}
  refused: a_speed
