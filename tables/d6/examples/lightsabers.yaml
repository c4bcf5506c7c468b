source: reup-transcribed
status: recovered
page: 167
rows:
  - id: ana-attacks
    name: Ana attacks
    story: >-
      Ana has lightsaber {skill}, control {control} and sense {sense}. With the power up she has
      {ready_dice}, and her blade does {ready_damage}. Attacking is one more action, so she rolls
      {attack_dice} to hit, for {damage_dice} damage.
    calculator: d6-attack
    inputs: {weapon: lightsaber, skill: 4D, power: up, control: 5D, sense: 4D+2}
    expect_facts: {ready_dice: 7D+2, ready_damage: 9D, attack_dice: 6D+2, damage_dice: 8D}
  - id: ana-parries
    name: Ana parries a bolt
    story: >-
      Ana parries a bolt and aims it, which is {actions} actions on top of the power's. With lightsaber
      {skill} and sense {sense}, she parries with {normal_dice}.
    calculator: d6-reaction
    inputs: {kind: lightsaber, skill: 4D, sense: 4D+2, actions: 2, attacks: 4D@8}
    expect_facts: {normal_dice: 5D+2}
  - id: ana-aims-it
    name: Ana sends it back
    source: base-odds
    status: ruling
    page: ""
    reason: An example of our own.
    story: >-
      Her control of {control} leaves {attack_dice} to aim with. At {distance} m, the rifle's bolt hits
      {hit} of the time, and does its own {damage_dice}.
    calculator: d6-attack
    inputs: {weapon: blaster-rifle, distance: 10, power: bolt, control: 5D}
    expect_facts: {attack_dice: 2D, damage_dice: 5D}
