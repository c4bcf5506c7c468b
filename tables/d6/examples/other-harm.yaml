source: reup-transcribed
status: recovered
page: 96–97
rows:
  - id: off-a-catwalk
    name: Off a catwalk
    source: base-odds
    status: ruling
    page: ""
    reason: An example of our own.
    story: >-
      You fall 15 m, which does {damage} damage. With Strength {resistance} you walk away unhurt {result.none}
      of the time, and are killed outright {result.killed} of the time.
    calculator: d6-damage
    inputs: {damage: 4D, resistance: 3D, damage_type: physical}
