source: reup-transcribed
status: recovered
page: 84
rows:
  - id: a-patient-sniper
    name: A patient sniper
    source: base-odds
    status: ruling
    page: ""
    reason: An example of our own.
    story: >-
      You have blaster {skill} and a rifle with a stock and scope, and a sentry stands {distance} m
      away. After {aim} rounds of aiming you roll {attack_dice}, and hit {hit} of the time.
    calculator: d6-attack
    inputs: {weapon: blaster-rifle, skill: 3D, distance: 250, aim: 3}
    expect_facts: {attack_dice: 6D}
