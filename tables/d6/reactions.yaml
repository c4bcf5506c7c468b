# `answers` lists kinds of attack: ranged, armed (a weapon or sharp natural ones) and unarmed.
# The first is assumed when a calculator isn't told, so it is one that brings no modifier.
source: reup
status: stated
rows:
  - id: dodge
    name: Dodge
    use: "Anything ranged: blaster fire, bullets, missiles, grenades"
    answers: [ranged]
    skill: Dodge
    untrained: Dexterity
  - id: melee-parry
    name: Melee parry
    use: Brawling and melee attacks, while you hold a melee weapon (a chair or a mug counts)
    answers: [armed, unarmed]
    skill: Melee parry
    untrained: Dexterity
    modifier: {against: unarmed, to: reaction, bonus: 5}
    keywords: [block]
  - id: brawling-parry
    name: Brawling parry
    use: Brawling and melee attacks, while your hands are empty
    answers: [unarmed, armed]
    skill: Brawling parry
    untrained: Dexterity
    modifier: {against: armed, to: attack, bonus: 10}
    keywords: [block]
  - id: lightsaber
    name: Lightsaber parry
    use: Brawling and melee attacks, while you wield a lightsaber
    answers: [armed, unarmed]
    skill: Lightsaber
    untrained: Dexterity
    keywords: [lightsabre]
  - id: vehicle-dodge
    name: Vehicle dodge
    use: Attacks on a vehicle that you drive
    answers: [ranged, armed, unarmed]
    skill: The vehicle's operation skill, usually repulsorlift operation
    untrained: Mechanical
  - id: starship-dodge
    name: Starship dodge
    use: Attacks on a ship that you fly
    answers: [ranged, armed, unarmed]
    skill: Starfighter piloting, space transports or capital ship piloting
    untrained: Mechanical
