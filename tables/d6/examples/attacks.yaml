source: base-odds
status: ruling
reason: An example of our own.
calculator: d6-attack
rows:
  - id: trooper-in-cover
    name: A stormtrooper behind a crate
    story: >-
      You fire a blaster pistol with {skill} at a stormtrooper who is {distance} m away and half
      hidden. You hit him {hit} of the time, and hit the crate {hits_cover} of the time.
    inputs: {weapon: blaster-pistol, skill: 6D, distance: 20, resistance: 2D, suit: stormtrooper, cover: half}
  - id: somersault
    name: A somersault and a club
    story: >-
      You vault a table with acrobatics {trick}, against {trick_difficulty}, and swing a club with
      {skill}. Although that is two actions, you hit {hit} of the time, and take out a target of
      Strength {resistance} {out} of the time.
    inputs: {weapon: club, skill: 5D, trick: 6D, trick_difficulty: 10, resistance: 3D}
  - id: shooting-a-blaster-away
    name: Shooting a blaster out of a hand
    source: reup
    status: stated
    reason: ""
    story: >-
      A shot at medium range has a difficulty of {difficulty}. You aim at the enemy's blaster, which
      is 30 cm long. The extra die shows {modifier_roll}, so you need {needed}.
    inputs: {difficulty: 12, size: small, modifier_roll: 4}
    expect: {needed: 16}
  - id: head-or-chest
    name: Is the head worth it?
    story: >-
      With {skill} against a difficulty of {difficulty}, a shot at the head hits {hit} of the time.
      For {damage} against Strength {resistance}, it kills outright {result.killed} of the time.
      The calculator ranks every location for your own dice.
    inputs: {skill: 6D, difficulty: 12, damage: 5D, resistance: 3D, location: head}
  - id: knocking-out-a-guard
    name: Knocking out a guard
    story: >-
      With brawling {skill} and Strength {strength}, you punch a guard of Strength {resistance}. You
      knock him out {out} of the time, and he stays out for an average of {knockout_hours} hours.
    inputs: {kind: unarmed, skill: 5D, strength: 4D, resistance: 2D, knockout: "yes"}
