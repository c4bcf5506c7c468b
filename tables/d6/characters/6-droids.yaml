# Codes are as listed, before any armour penalty.
source: reup-transcribed
status: recovered
group: Droids
rows:
  - id: b1-battle-droid
    name: B1 battle droid
    page: 379
    dexterity: 1D
    knowledge: 1D
    mechanical: 1D
    perception: 1D
    strength: 2D
    technical: 1D
    skills: {brawling: 3D, "blaster: blaster rifle": 3D}
    move: 10
    weapons: [{like: blaster-rifle, name: Blaster carbine}]
    own_armour: {name: Body armour, physical: 1D, energy: 1D}
    notes: "The carbine is listed with a rifle's ranges, so we treat it as a rifle."
  - id: b2-super-battle-droid
    name: B2 super battle droid
    page: 379
    dexterity: 2D
    knowledge: 1D
    mechanical: 1D
    perception: 1D
    strength: 2D
    technical: 1D
    skills: {blaster: 3D, dodge: 3D, melee combat: 3D, vehicle blasters: 3D, brawling: 3D, "blaster: blaster rifle": 4D}
    move: 10
    weapons: [{like: blaster-rifle}]
    own_armour: {name: Light armour, physical: 1D, energy: 1D}
  - id: droideka
    name: Droideka
    page: 379
    dexterity: 3D
    knowledge: 1D
    mechanical: 1D
    perception: 1D
    strength: 3D
    technical: 1D
    skills: {search: 3D+2, brawling: 7D+1, "blaster: heavy repeating blaster": 8D+2}
    move: 4
    shields: 3D
    weapons: [{like: heavy-repeating-blaster, count: 2, damage: 8D, ranges: 75/200/500}]
    own_armour: {name: Body armour, physical: 1D, energy: 1D}
    notes: Move 25 in wheel mode.
  - id: dwarf-spider-droid
    name: Dwarf spider droid
    page: 380
    dexterity: 3D
    knowledge: 1D
    mechanical: 1D
    perception: 2D
    strength: 3D+1
    technical: 1D
    skills: {search: 3D, climbing/jumping: 4D+1, "blaster artillery: blaster cannon": 4D}
    move: 10
    weapons: [{name: Blaster cannon, skill: blaster artillery, damage: 9D}]
    own_armour: {name: Light armour, physical: "+2", energy: "+2"}
    notes: Move 4 when burrowing.
  - id: crab-droid
    name: Crab droid
    page: 380
    dexterity: 3D
    knowledge: 1D
    mechanical: 1D
    perception: 1D
    strength: 3D
    technical: 1D
    skills: {blaster: 4D+1, search: 3D, climbing/jumping: 5D}
    move: 9
    weapons: [{name: Twin blasters, damage: 6D}]
    own_armour: {name: Armourplast shielding, physical: 1D, energy: 1D}
  - id: dark-eye-probe-droid
    name: Dark Eye probe droid
    page: 381
    dexterity: 3D
    knowledge: 3D
    mechanical: 1D
    perception: 3D
    strength: 1D
    technical: 1D
    skills: {blaster: 4D, dodge: 5D, survival: 7D, hide: 7D, search: 10D, sneak: 6D, "scholar: jedi lore": 6D}
    move: 16
    weapons:
      - {name: Laser cannon, damage: 5D, ranges: 30/100/300}
      - {name: Stun blaster, damage: 4D (stun), ranges: 10/30/120}
  - id: ig-100-magnaguard
    name: IG-100 MagnaGuard
    page: 381
    dexterity: 5D
    knowledge: 2D
    mechanical: 2D
    perception: 3D
    strength: 4D+2
    technical: 1D+2
    skills: {blaster: 7D, brawling parry: 6D+2, dodge: 7D, melee combat: 9D, melee parry: 8D+2, missile weapons: 7D, search: 6D, sneak: 4D, brawling: 6D, climbing/jumping: 6D, lifting: 5D+1, computer programming/repair: 3D, droid programming: 3D, droid repair: 3D, "search: tracking": 8D}
    move: 13
    weapons: [{like: electrostaff, damage: STR+2D}]
    own_armour: {name: Body armour, physical: 1D, energy: 1D}
  - id: t-series-tactical-droid
    name: T-series tactical droid
    page: 381
    dexterity: 2D
    knowledge: 3D
    mechanical: 3D
    perception: 3D
    strength: 2D
    technical: 2D
    skills: {blaster: 2D+1, vehicle blasters: 2D+1, tactics: 4D+1, capital ship piloting: 3D+2, capital ship shields: 3D+2, command: 3D+1, search: 4D+2, brawling: 2D+1, computer programming/repair: 3D+1}
    move: 10
    weapons: [{like: blaster-carbine, ranges: 20/60/210}]
    own_armour: {name: Durasteel plating, physical: 2D, energy: 1D}
  - id: viper-probe-droid
    name: Viper probe droid
    page: 382
    dexterity: 3D
    knowledge: 2D+2
    mechanical: 3D
    perception: 3D
    strength: 4D
    technical: 2D+1
    skills: {blaster: 4D, planetary systems: 4D, sensors: 6D, search: 4D, "search: tracking": 7D+1}
    move: 14
    weapons: [{name: Blaster cannon, damage: 4D+2}]
  - id: it-0-interrogator-droid
    name: IT-0 interrogator droid
    page: 375
    dexterity: 1D
    knowledge: 3D
    mechanical: 2D
    perception: 4D
    strength: 3D
    technical: 2D
    skills: {dodge: 3D, melee combat: 3D, alien species: 4D, humanoid biology: 5D, intimidation: 6D, sensors: 3D, investigation: 5D, search: 5D, first aid: 5D, medicine: 5D, security: 4D, "melee combat: interrogation tools": 4D+1, "intimidation: interrogation": 7D}
    move: 3
    weapons:
      - {name: Laser scalpel, kind: melee, damage: 2D, damage_type: energy, specialisation: interrogation tools}
      - {name: Hypodermic injectors, kind: melee, damage: 4D (stun), specialisation: interrogation tools}
      - {name: Power shears, kind: melee, damage: 5D, specialisation: interrogation tools}
