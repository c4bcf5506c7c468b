# Codes are as listed, before any armour penalty.
source: reup-transcribed
status: recovered
group: Rebellion
rows:
  - id: rebel-soldier
    name: Rebel soldier
    page: 277
    dexterity: 3D+2
    knowledge: 1D
    mechanical: 1D+2
    perception: 1D+2
    strength: 3D
    technical: 1D+2
    skills: {blaster: 5D+2, grenade: 4D+2, brawling: 4D, demolitions: 2D+2}
    move: 10
    weapons: [{like: blaster-pistol}, {like: fragmentation-grenade}]
    armour: blast-vest
  - id: rebel-pilot
    name: Rebel pilot
    page: 277
    dexterity: 2D
    knowledge: 1D
    mechanical: 3D
    perception: 1D+2
    strength: 2D+2
    technical: 2D
    skills: {blaster: 4D, dodge: 3D, planetary systems: 2D+2, starship gunnery: 4D, computer programming/repair: 3D, "starfighter piloting: x-wing": 6D}
    move: 10
    weapons: [{like: blaster-pistol}]
