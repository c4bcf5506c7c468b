source: reup-transcribed
status: recovered
page: 97
rows:
  - id: speeder-against-walker
    name: A landspeeder fires on a walker
    story: >-
      The gunner has {skill}, and the cannon has fire control {fire_control}. With the difference in
      scale, she rolls {attack_dice} to hit. But the walker's body of {resistance} resists her
      {damage} with {resistance_dice}.
    calculator: d6-attack
    inputs: {skill: 4D, fire_control: 2D, damage: 3D+1, resistance: 6D, attacker_scale: speeder, target_scale: walker}
    expect_facts: {attack_dice: 8D, resistance_dice: 8D, damage_dice: 3D+1}
  - id: walker-fires-back
    name: The walker fires back
    story: >-
      Now the difference goes the other way. If the speeder's driver has {defence_skill}, he dodges
      with {defence_dice}. If the walker's cannon does {damage}, a hit does {damage_dice}.
    calculator: d6-attack
    inputs: {skill: 5D, damage: 6D, defence: normal, reaction: vehicle-dodge, defence_skill: 4D, attacker_scale: walker, target_scale: speeder}
    expect_facts: {attack_dice: 5D, defence_dice: 6D, damage_dice: 8D}
