# The book gives no Strength or damage for the duellists: these are the listed pistols and 3D each.
source: reup
status: stated
calculator: d6-quick-draw
rows:
  - id: han-and-gallandro
    name: Han and Gallandro
    story: >-
      Han has {a_skill}, and puts {a_speed}D into speed. Gallandro has {b_skill}, and puts in
      {b_speed}D. That leaves them {a_accuracy_dice}D and {b_accuracy_dice}D to hit with. In the
      book Gallandro is faster and wounds Han, who never fires. Gallandro is faster {b_first} of
      the time. With Strength {a_resistance} each, he wins {b_wins} of such duels and Han {a_wins}.
    inputs: {a_skill: 8D, a_speed: 5, a_difficulty: 13, a_damage: 5D, a_resistance: 3D, b_skill: 13D, b_speed: 10, b_difficulty: 8, b_damage: 4D, b_resistance: 3D}
    expect: {a_accuracy_dice: 3, b_accuracy_dice: 3}
  - id: gallandro-hits
    name: How their dice fell
    source: reup-transcribed
    status: recovered
    story: >-
      They stand 10 m apart: medium range for Han's heavy pistol, but short for Gallandro's. Han's
      speed is 14 and Gallandro's 24. Gallandro rolls {skill} for accuracy, and needs {needed}.
    calculator: d6-attack
    inputs: {weapon: blaster-pistol, distance: 10, skill: 9}
    expect: {hit: 1}
