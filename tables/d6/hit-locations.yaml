# `dice` are added to the attack's difficulty, and `damage` to the damage total.
source: reup-transcribed
status: recovered
page: 96
rows:
  - {id: head, name: Head, dice: 1, damage: 12, keywords: [headshot, head shot]}
  - {id: heart, name: Heart, dice: 4, damage: 12}
  - {id: torso, name: Chest/abdomen, dice: 0, damage: 0, keywords: [torso, body]}
  - {id: arm, name: Arm, dice: 1, damage: -2}
  - {id: leg, name: Leg, dice: 1, damage: -1, keywords: [kneecap]}
  - {id: hand, name: Hand, dice: 4, damage: -2}
