# Codes are as listed, before any armour penalty.
source: reup-transcribed
status: recovered
group: Empire
rows:
  - id: stormtrooper
    name: Stormtrooper
    page: 275
    dexterity: 3D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 4D, brawling parry: 4D, dodge: 4D, brawling: 3D}
    move: 10
    weapon: blaster-rifle
    weapons: [{like: blaster-pistol}]
    armour: stormtrooper
  - id: aquatic-assault-stormtrooper
    name: Aquatic assault stormtrooper
    page: 275
    dexterity: 3D
    knowledge: 3D
    mechanical: 3D
    perception: 3D
    strength: 2D+2
    technical: 3D
    skills: {blaster: 4D, brawling parry: 4D, aquatic vehicle operation: 3D+2, brawling: 3D+2, swimming: 4D+2}
    move: 10
    weapons:
      - {name: Blaster speargun (blaster), damage: 5D, ranges: 0-10/50/100}
      - {name: Blaster speargun (spear underwater), damage: 4D, ranges: 0-5/15/25, damage_type: physical}
      - {like: fragmentation-grenade, name: Concussion grenade}
    own_armour: {name: Seatrooper armour, physical: 1D, energy: 1D}
    notes: Move 12 when swimming.
  - id: scout-trooper
    name: Scout trooper
    page: 275
    dexterity: 2D
    knowledge: 2D
    mechanical: 3D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 4D, brawling parry: 4D, dodge: 4D, brawling: 3D, "repulsorlift operation: speeder bike": 3D+2}
    move: 10
    weapons:
      - {like: hold-out-blaster, damage: 3D+2}
      - {like: blaster-pistol}
      - {like: blaster-rifle}
      - {like: fragmentation-grenade, name: Concussion grenade}
    armour: scout-trooper
  - id: snowtrooper
    name: Snowtrooper
    page: 275
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    skills: {blaster: 5D, blaster artillery: 4D, brawling parry: 4D, dodge: 3D, search: 3D+1, brawling: 4D, "survival: arctic": 4D}
    move: 10
    weapons:
      - {like: blaster-pistol}
      - {like: blaster-rifle}
      - {like: fragmentation-grenade, name: Concussion grenade}
    armour: snowtrooper
  - id: zero-g-assault-stormtrooper
    name: Zero-G assault stormtrooper
    page: 275
    dexterity: 3D
    knowledge: 2D
    mechanical: 3D
    perception: 2D+2
    strength: 2D
    technical: 2D
    skills: {blaster: 4D, brawling parry: 5D, dodge: 4D, grenade: 5D, missile weapons: 5D, survival: 5D+1, astrogation: 4D+2, repulsorlift operation: 5D+2, space transports: 5D+2, starship gunnery: 4D, search: 5D+2, brawling: 3D, stamina: 4D, demolitions: 3D+1, security: 4D+1, powersuit repair: 4D+1, "powersuit operation: spacetrooper armor": 6D, "starship gunnery: proton torpedo launcher": 5D+2}
    move: 11
    weapons:
      - {like: grenade-launcher, name: Grenade launcher (concussion), ranges: 5-50/100/200, ammo: 30}
      - {like: grenade-launcher, name: Grenade launcher (gas/stun), damage: 5D/4D/3D/2D (stun), ranges: 5-50/100/200, radii: 2/4/6/8, ammo: 30}
      - {name: Mini-proton torpedo launcher, skill: starship gunnery, damage: 6D, ranges: 25-100/300/700, ammo: 6, damage_type: physical, specialisation: proton torpedo launcher}
      - {name: Blaster cannon, damage: 6D, ranges: 10-50/100/150}
      - {name: Laser cutters, kind: melee, damage: 3D, scale: starfighter, damage_type: energy}
    own_armour: {name: Spacetrooper armour, physical: 4D, energy: 3D, dexterity_penalty: 1}
    notes: Move 8 in armour. Space 1.
  - id: imperial-naval-officer
    name: Imperial naval officer
    page: 275
    dexterity: 2D+2
    knowledge: 3D
    mechanical: 3D+2
    perception: 3D+1
    strength: 2D+1
    technical: 3D
    skills: {blaster: 4D+2, dodge: 4D, bureaucracy: 4D, planetary systems: 3D+1, capital ship piloting: 4D, bargain: 5D+1, command: 4D+1, hide: 4D, brawling: 3D+2, stamina: 3D+1, capital ship repair: 4D+1, "tactics: capital ships": 5D, "tactics: fleets": 4D}
    move: 10
    weapons: [{like: blaster-pistol}]
  - id: imperial-army-officer
    name: Imperial army officer
    page: 275
    dexterity: 2D+2
    knowledge: 3D
    mechanical: 3D+2
    perception: 3D+1
    strength: 2D+1
    technical: 3D
    skills: {blaster: 4D+2, dodge: 4D, bureaucracy: 4D, planetary systems: 3D+1, repulsorlift operation: 4D, walker operation: 4D, bargain: 5D+1, command: 4D+1, hide: 4D, brawling: 3D+2, stamina: 3D+1, walker repair: 4D+1, "tactics: ground combat": 5D}
    move: 10
    weapons: [{like: blaster-pistol}]
  - id: imperial-army-trooper
    name: Imperial army trooper
    page: 276
    dexterity: 3D
    knowledge: 1D+1
    mechanical: 1D+1
    perception: 2D
    strength: 3D+1
    technical: 1D
    skills: {blaster: 4D+1, dodge: 4D+1, grenade: 3D+2, vehicle blasters: 3D+2, survival: 2D+1, repulsorlift operation: 2D+1, brawling: 4D+1}
    move: 10
    weapons: [{like: blaster-rifle}, {like: fragmentation-grenade}]
    own_armour: {name: Field armour and helmet, physical: 1D, energy: "+2"}
  - id: veteran-imperial-army-trooper
    name: Veteran Imperial army trooper
    page: 276
    dexterity: 3D
    knowledge: 1D+1
    mechanical: 1D+1
    perception: 2D
    strength: 3D+1
    technical: 1D
    skills: {blaster: 4D+1, blaster artillery: 3D+2, brawling parry: 3D+1, dodge: 4D+1, grenade: 3D+2, melee combat: 4D, melee parry: 3D+2, missile weapons: 4D, vehicle blasters: 3D+2, intimidation: 2D+2, law enforcement: 2D+2, streetwise: 2D+1, survival: 2D+1, ground vehicle operation: 2D+1, hover vehicle operation: 2D+1, repulsorlift operation: 2D+1, command: 3D, hide: 2D+2, search: 3D, sneak: 2D+2, brawling: 4D+1, blaster repair: 2D, first aid: 2D, "blaster: heavy blaster pistol": 5D+1}
    move: 10
    weapons: [{like: blaster-rifle}, {like: fragmentation-grenade}]
    own_armour: {name: Field armour and helmet, physical: 1D, energy: "+2"}
  - id: imperial-pilot
    name: Imperial pilot
    page: 276
    dexterity: 2D+1
    knowledge: 1D+1
    mechanical: 3D
    perception: 2D
    strength: 2D
    technical: 1D+1
    skills: {blaster: 3D+1, dodge: 3D+1, planetary systems: 2D+1, survival: 2D+1, value: 2D+1, astrogation: 4D, capital ship gunnery: 4D, capital ship piloting: 5D, capital ship shields: 4D, communications: 3D+1, sensors: 3D+1, space transports: 4D, hide: 3D, investigation: 3D, sneak: 3D, climbing/jumping: 3D, stamina: 3D+1, capital ship repair: 3D+1, capital ship weapon repair: 2D+1, computer programming/repair: 2D+1}
    move: 10
    weapons: [{like: blaster-pistol}]
  - id: tie-fighter-pilot
    name: TIE fighter pilot
    page: 276
    dexterity: 3D+1
    knowledge: 2D
    mechanical: 4D
    perception: 3D
    strength: 3D
    technical: 2D
    skills: {blaster: 4D+1, dodge: 4D+1, planetary systems: 3D, sensors: 4D+2, starfighter piloting: 6D, starship gunnery: 5D, command: 4D, search: 4D, stamina: 4D, computer programming/repair: 3D+1, starfighter repair: 5D}
    move: 10
    weapons: [{like: blaster-pistol}]
  - id: imperial-naval-trooper
    name: Imperial naval trooper
    page: 276
    dexterity: 2D+1
    knowledge: 1D+1
    mechanical: 1D+2
    perception: 3D
    strength: 2D+2
    technical: 1D
    skills: {blaster: 3D+1, brawling parry: 3D+1, dodge: 3D+1, grenade: 3D+1, melee combat: 3D+1, melee parry: 3D+1, running: 3D+2, intimidation: 2D+1, streetwise: 2D+1, repulsorlift operation: 2D+2, capital ship shields: 2D+2, command: 4D, search: 4D, brawling: 4D+2, stamina: 3D+2, security: 2D, "blaster: blaster rifle": 4D+2}
    move: 10
    weapons: [{like: blaster-pistol}]
    armour: blast-helmet
