# Codes are as listed, before any armour penalty.
source: reup-transcribed
status: recovered
group: Republic
rows:
  - id: clone-trooper
    name: Clone trooper
    page: 277
    dexterity: 3D+1
    knowledge: 2D
    mechanical: 2D+1
    perception: 3D
    strength: 3D+1
    technical: 2D
    skills: {blaster: 4D+1, blaster artillery: 3D+2, brawling parry: 4D, dodge: 4D+1, grenade: 4D, survival: 3D, brawling: 4D, stamina: 4D+2}
    move: 10
    weapons:
      - {like: blaster-pistol, name: DC-15s blaster pistol, damage: 3D}
      - {like: blaster-rifle, name: DC-15 blaster rifle, damage: 5D+1}
    own_armour: {name: Clone trooper armour, physical: 2D, energy: 1D}
  - id: arc-trooper
    name: ARC trooper
    page: 277
    dexterity: 3D+2
    knowledge: 2D+2
    mechanical: 3D+1
    perception: 2D+1
    strength: 3D+2
    technical: 2D+1
    skills: {blaster: 8D+2, brawling parry: 5D+1, dodge: 6D+1, grenade: 5D+1, melee combat: 5D+1, melee parry: 5D+1, missile weapons: 5D+1, intimidation: 4D+1, survival: 5D+1, tactics: 5D+2, command: 5D, search: 7D, brawling: 4D, climbing/jumping: 5D+2, swimming: 5D+1, armour repair: 3D, blaster repair: 4D, computer programming/repair: 3D+2, demolitions: 4D+1, security: 4D, "blaster: repeating blaster": 9D+1, "search: tracking": 7D+1}
    move: 10
    weapons: [{like: light-repeating-blaster, damage: 5D}, {like: fragmentation-grenade}]
    own_armour: {name: ARC trooper armour, physical: 1D, energy: "+2"}
