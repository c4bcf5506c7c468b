rows:
  - id: d6
    name: Star Wars D6
    short_name: D6
    keywords: [West End, WEG, REUP]
    summary: Combat in the Revised, Expanded, Updated edition.
    shortcuts:
      Dodge: calculators/d6-reaction
      Attack: calculators/d6-attack
      Damage: calculators/d6-damage
      Fight: d6/fight
    owner: >-
      Star Wars belongs to Lucasfilm Ltd. The D6 game was published by West End Games, and REUP is
      a fan edition of it.
  - id: snap-roll
    name: Snap Roll
    short_name: Snap Roll
    keywords: [FFG, Fantasy Flight, Edge of the Empire, EotE, Age of Rebellion]
    summary: A house rule that keeps pilots alive in Fantasy Flight's Star Wars.
    shortcuts:
      I'm hit: calculators/snap-roll
      Dice: calculators/narrative-pool
      Ships: snap-roll/vehicles
      Fight: snap-roll/fight
    owner: >-
      Star Wars belongs to Lucasfilm Ltd. The narrative dice games were published by Fantasy Flight
      Games. Snap Roll is a house rule by GM Phil (DarthGM).
  - id: rhand
    name: Rhand
    short_name: Rhand
    summary: "The skill rolls of Rhand: Morningstar Missions, for one feat or a whole caper."
    shortcuts:
      Table: rhand/table
      Feat: calculators/rhand-action
      Spot: calculators/rhand-spotting
      Plan: calculators/rhand-plan
    owner: "Rhand: Morningstar Missions was published by Leading Edge Games."
