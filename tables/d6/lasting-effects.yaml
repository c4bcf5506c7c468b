source: reup
status: stated
rows:
  - {id: chest, name: Chest, effect: Only passive defence next round.}
  - {id: leg, name: Foot or leg, effect: "−1 to initiative, movement, sneak and acrobatics totals.", keywords: [limp]}
  - id: arm
    name: Hand or arm
    effect: >-
      −1 to rolls that use it, such as lifting, brawling, melee combat, thrown weapons, missile
      weapons, climbing/jumping, acrobatics and pick pocket.
  - {id: head, name: Head, effect: "−1 to initiative, Perception and Knowledge totals.", keywords: [concussion]}
