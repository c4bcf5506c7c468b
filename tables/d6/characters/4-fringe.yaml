# Codes are as listed, before any armour penalty.
source: reup-transcribed
status: recovered
group: Fringe
rows:
  - id: assassin
    name: Assassin
    page: 277
    dexterity: 3D
    knowledge: 2D
    mechanical: 2D
    perception: 3D
    strength: 2D
    technical: 2D
    skills: {blaster: 5D, dodge: 5D, firearms: 5D, languages: 3D, law enforcement: 3D, streetwise: 3D+2, survival: 3D, willpower: 3D+1, repulsorlift operation: 3D, search: 4D, sneak: 4D+1, brawling: 4D, climbing/jumping: 4D, stamina: 3D+2}
    move: 10
    notes: No weapons are listed.
  - id: novice-bounty-hunter
    name: Novice bounty hunter
    page: 278
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 3D+2, dodge: 3D+1, melee combat: 3D+1, survival: 2D+1, investigation: 3D, sneak: 3D, brawling: 3D+2}
    move: 10
    weapons: [{like: heavy-blaster-pistol}, {like: knife}]
    own_armour: {name: Protective vest, physical: "+2", energy: "+1"}
  - id: veteran-bounty-hunter
    name: Veteran bounty hunter
    page: 278
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 4D+2, dodge: 4D+1, grenade: 4D, melee combat: 4D+2, melee parry: 3D+1, streetwise: 3D, survival: 2D+2, investigation: 3D+1, sneak: 3D+2, brawling: 3D+2}
    move: 10
    weapons:
      - {like: heavy-blaster-pistol}
      - {like: blaster-rifle}
      - {like: hold-out-blaster}
      - {like: fragmentation-grenade}
      - {like: knife}
    armour: blast-vest
  - id: master-bounty-hunter
    name: Master bounty hunter
    page: 278
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 6D, dodge: 5D, grenade: 4D, melee combat: 4D+2, melee parry: 3D+1, intimidation: 3D, streetwise: 3D, survival: 2D+1, astrogation: 4D, beast riding: 2D, space transports: 5D, starship gunnery: 5D, starship shields: 5D, investigation: 4D, sneak: 4D+2, brawling: 5D+2, stamina: 3D+2, armour repair: 2D+1, blaster repair: 2D+1}
    move: 10
    weapons:
      - {like: heavy-blaster-pistol}
      - {like: blaster-rifle}
      - {like: hold-out-blaster}
      - {like: thermal-detonator}
      - {like: vibroblade, name: Vibroknife, damage: STR+3D}
    own_armour: {name: Bounty hunter armour, physical: 2D, energy: 1D, dexterity_penalty: 1}
  - id: enforcer
    name: Enforcer
    page: 278
    dexterity: 2D+2
    knowledge: 1D+2
    mechanical: 1D+2
    perception: 1D+1
    strength: 2D+2
    technical: 2D
    skills: {blaster: 4D+2, brawling parry: 4D+2, dodge: 4D+1, melee combat: 4D, melee parry: 3D+2, brawling: 4D+2}
    move: 10
    weapons: [{like: blaster-pistol}, {like: vibroblade, damage: STR+2D}]
  - id: smuggler
    name: Smuggler
    page: 278
    dexterity: 2D+1
    knowledge: 1D+1
    mechanical: 2D+2
    perception: 2D
    strength: 2D
    technical: 1D+1
    skills: {blaster: 4D, dodge: 4D+1, streetwise: 4D+2, astrogation: 4D+2, space transports: 5D+2, starship gunnery: 4D+2, bargain: 2D+2, con: 4D+1}
    move: 10
    weapons: [{like: heavy-blaster-pistol}]
  - id: merchant
    name: Merchant
    page: 278
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {streetwise: 2D+2, repulsorlift operation: 2D+1, bargain: 4D, con: 3D+2, persuasion: 2D+2}
    move: 10
  - id: gambler
    name: Gambler
    page: 278
    dexterity: 2D+2
    knowledge: 2D
    mechanical: 1D+1
    perception: 3D
    strength: 1D+2
    technical: 1D+1
    skills: {languages: 2D+2, bargain: 4D, con: 4D+2, gambling: 5D, hide: 4D}
    move: 10
    weapons: [{like: hold-out-blaster}]
  - id: thug
    name: Thug
    page: 278
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 2D+1, brawling parry: 3D+2, dodge: 2D+2, melee combat: 3D, melee parry: 2D+2, intimidation: 3D+2, streetwise: 3D+2, brawling: 4D, lifting: 3D, stamina: 2D+2}
    move: 10
    weapons: [{like: vibroblade}]
    armour: blast-vest
  - id: gamorrean-guard
    name: Gamorrean guard
    page: 274
    dexterity: 3D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 4D
    technical: 2D
    skills: {melee parry: 3D, "melee combat: vibro-ax": 4D+1}
    move: 8
    weapons: [{like: vibro-ax, damage: STR+3D+1}]
