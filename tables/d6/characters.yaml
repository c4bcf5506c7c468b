# Codes are as listed, before the armour's Dexterity penalty.
source: reup-transcribed
status: recovered
rows:
  - id: stormtrooper
    name: Stormtrooper
    dexterity: 3D
    strength: 2D
    skills: {blaster: 4D, dodge: 4D, brawling parry: 4D, brawling: 3D}
    weapon: blaster-rifle
    armour: stormtrooper
