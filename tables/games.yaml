rows:
  - id: d6
    name: Star Wars D6
    short_name: D6
    summary: Dodging, shooting, damage and martial arts in the Revised, Expanded, Updated edition.
    owner: >-
      Star Wars belongs to Lucasfilm Ltd. The D6 game was published by West End Games, and REUP is
      a fan edition of it.
  - id: snap-roll
    name: Snap Roll
    short_name: Snap Roll
    summary: A house rule that keeps pilots alive in Fantasy Flight's Star Wars, put to the test.
    owner: >-
      Star Wars belongs to Lucasfilm Ltd. The narrative dice games were published by Fantasy Flight
      Games. Snap Roll is a house rule by GM Phil (DarthGM).
  - id: rhand
    name: Rhand
    short_name: Rhand
    summary: The Action/Reaction table, spotting, and the odds of a whole caper.
    owner: "Rhand: Morningstar Missions was published by Leading Edge Games."
