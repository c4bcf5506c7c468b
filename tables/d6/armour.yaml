# `physical` and `energy` add to Strength, and "+1" is one pip. Penalties are whole dice.
source: reup-transcribed
status: recovered
rows:
  - {id: armoured-flight-suit, name: Armoured flight suit, physical: 1D, energy: 1D, page: 359}
  - {id: armoured-spacesuit, name: Armoured spacesuit, physical: 1D, energy: 2D, dexterity_penalty: 1, page: 358}
  - {id: blast-helmet, name: Blast helmet, physical: 1D, energy: "+1", locations: [head], page: 358}
  - {id: blast-vest, name: Blast vest, physical: 1D, energy: "+1", locations: [torso], page: 358}
  - {id: clone-trooper, name: Clone trooper armour, physical: 2D, energy: 1D, dexterity_penalty: 1, note: "The wearer gets +1 to shoot a target that moves over 10 m a round.", page: 359}
  - {id: combat-jumpsuit, name: Combat jumpsuit, physical: 1D, energy: "+2", page: 359}
  - {id: corellian-powersuit, name: Corellian powersuit, physical: 1D+2, energy: 1D, dexterity_penalty: 1, note: "The wearer gets +1D to lifting, and to melee and brawling damage. Its skill is powersuit operation.", page: 359}
  - {id: heavy-battle-armour, name: Heavy battle armour, physical: 2D, energy: 2D, dexterity_penalty: 2, perception_penalty: 2, locations: [head, torso, arms, legs], page: 358}
  - {id: medium-battle-armour, name: Medium battle armour, physical: 1D, energy: 1D, dexterity_penalty: 1, perception_penalty: 1, locations: [head, torso, arms, legs], page: 358}
  - {id: padded-flight-suit, name: Padded flight suit, physical: "+1", energy: 0D, page: 359}
  - {id: royal-guard, name: Royal Guard armour, physical: 2D, energy: 1D, dexterity_penalty: 1, note: "The wearer gets +2D to shoot a target that moves over 10 m a round.", page: 359}
  - {id: scout-trooper, name: Scout trooper armour, physical: "+2", energy: "+2", note: "The wearer gets +2D to shoot a target that moves over 10 m a round.", keywords: [scout armour], page: 360}
  - {id: snowtrooper, name: Snowtrooper armour, physical: 1D, energy: 1D, dexterity_penalty: 1, note: "The wearer gets +2D to shoot a target that moves over 10 m a round.", page: 360}
  - {id: stormtrooper, name: Stormtrooper armour, physical: 2D, energy: 1D, dexterity_penalty: 1, note: "The wearer gets +2D to shoot a target that moves over 10 m a round.", keywords: [armor], page: 360}
  - {id: vonduun-crabshell, name: Vonduun crabshell armour, physical: 1D+1, energy: 1D+1, dexterity_penalty: 1, page: 360}
