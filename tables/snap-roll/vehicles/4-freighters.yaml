# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: freighter
rows:
  - id: yt-1300
    name: YT-1300
    silhouette: 4
    speed: 3
    handling: -1
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 22
    strain_threshold: 15
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: medium-laser, turrets: 2}
    note: The OggDude fan data set adds an engineer to the crew.
    book: Edge of the Empire
    page: 264
    verdict: Each Snap Roll gains it little, but it has system strain and crew to spare.
    keywords: [yt1300, Falcon, freighter]
  - id: yt-2400
    name: YT-2400
    silhouette: 4
    speed: 3
    handling: 0
    defence_fore: 1
    defence_aft: 1
    armour: 4
    hull_threshold: 25
    strain_threshold: 18
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: medium-laser, linked: 1, turrets: 2}
    book: Edge of the Empire
    page: 265
    verdict: >-
      It can Snap Roll against nearly everything, though the strain mounts faster than its crew can mend
      it.
    keywords: [yt2400, freighter]
  - id: yv-929
    name: YV-929
    silhouette: 4
    speed: 3
    handling: -1
    defence_fore: 2
    defence_aft: 1
    armour: 4
    hull_threshold: 23
    strain_threshold: 15
    crew: {pilot: 1, copilot: 1, gunner: 2}
    mounts:
      - weapon: light-blaster
        linked: 2
        arcs: [fore, port]
        note: The OggDude fan data set gives fore, port and starboard.
      - weapon: light-blaster
        linked: 2
        arcs: [fore, starboard]
        note: The OggDude fan data set gives fore, port and starboard.
      - {weapon: light-ion, linked: 1, turrets: 1, arcs: [fore, port, starboard]}
      - {weapon: missiles, shots: 10, count: 2}
      - {weapon: missiles, shots: 10, arcs: [aft]}
    note: The OggDude fan data set adds a captain to the crew.
    book: Age of Rebellion
    page: 275
  - id: hwk-290
    name: HWK-290
    silhouette: 3
    speed: 4
    handling: 1
    defence_fore: 1
    defence_aft: 1
    armour: 2
    hull_threshold: 18
    strain_threshold: 18
    crew: {pilot: 1, copilot: 1}
    book: Force and Destiny
    page: 263
    keywords: [hwk290]
  - id: citadel
    name: ILH-KK Citadel
    silhouette: 4
    speed: 3
    handling: -1
    defence_fore: 2
    defence_aft: 1
    armour: 4
    hull_threshold: 30
    strain_threshold: 16
    crew: {pilot: 1, copilot: 1, engineer: 1}
    mounts:
      - {weapon: medium-laser, linked: 1}
      - {weapon: light-ion, linked: 1, turrets: 2, arcs: [fore]}
      - weapon: missiles
        linked: 0
        shots: 6
        note: One fan data set, OggDude, gives 3 shots, but that is only its default for a launcher.
      - {weapon: medium-tractor}
    book: Edge of the Empire
    page: 260
  - id: g9-rigger
    name: G9 Rigger
    silhouette: 4
    speed: 2
    handling: -2
    defence_fore: 1
    defence_aft: 1
    armour: 2
    hull_threshold: 25
    strain_threshold: 15
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: light-blaster, turrets: 1, arcs: [fore, aft, starboard]}
      - {weapon: light-blaster}
      - {weapon: auto-blaster}
    book: Force and Destiny
    page: 262
  - id: simiyiar
    name: Simiyiar
    silhouette: 4
    speed: 3
    handling: 0
    defence_fore: 1
    defence_aft: 1
    armour: 4
    hull_threshold: 20
    strain_threshold: 16
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: light-laser, linked: 1, turrets: 1}
      - {weapon: light-ion, note: Only the OggDude fan data set lists it.}
    book: Force and Destiny
    page: 264
  - id: zh-25
    name: ZH-25 Questor
    silhouette: 4
    speed: 3
    handling: -1
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 30
    strain_threshold: 20
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: medium-laser, turrets: 1}
    book: Force and Destiny
    page: 265
  - id: luxury-3000
    name: Luxury 3000 yacht
    silhouette: 4
    speed: 3
    handling: 0
    defence_fore: 1
    defence_aft: 1
    armour: 1
    hull_threshold: 30
    strain_threshold: 12
    crew: {pilot: 1, copilot: 1}
    book: Edge of the Empire
    page: 262
  - id: ht-2200
    name: HT-2200
    silhouette: 5
    speed: 2
    handling: -2
    defence_fore: 1
    defence_aft: 0
    defence_port: 1
    defence_starboard: 1
    armour: 5
    hull_threshold: 35
    strain_threshold: 14
    crew: {pilot: 1, copilot: 1, engineer: 1, loadmaster: 1}
    mounts:
      - weapon: medium-laser
        turrets: 2
        note: The OggDude fan data set gives every arc, but doesn't call them turrets.
    book: Force and Destiny
    page: 264
  - id: action-vi
    name: Action VI
    silhouette: 5
    speed: 2
    handling: -3
    defence_fore: 2
    defence_aft: 1
    defence_port: 1
    defence_starboard: 1
    armour: 2
    hull_threshold: 40
    strain_threshold: 20
    crew: {other: 20}
    book: Edge of the Empire
    page: 260
  - id: gr-75
    name: GR-75
    silhouette: 5
    speed: 3
    handling: -3
    defence_fore: 1
    defence_aft: 1
    defence_port: 1
    defence_starboard: 1
    armour: 3
    hull_threshold: 20
    strain_threshold: 18
    crew: {pilot: 1, copilot: 1, engineer: 1, loadmaster: 1, other: 3}
    book: Edge of the Empire
    page: 261
    keywords: [transport]
  - id: space-master
    name: Space Master
    silhouette: 5
    speed: 2
    handling: -4
    defence_fore: 1
    defence_aft: 1
    defence_port: 1
    defence_starboard: 1
    armour: 2
    hull_threshold: 25
    strain_threshold: 25
    crew: {pilot: 1, captain: 1, copilot: 1, engineer: 2, loadmaster: 1, other: 3}
    mounts:
      - {weapon: light-laser, linked: 1, turrets: 2}
    book: Edge of the Empire
    page: 262
  - id: starwind
    name: Starwind yacht
    silhouette: 5
    speed: 3
    handling: -2
    defence_fore: 2
    defence_aft: 1
    defence_port: 1
    defence_starboard: 1
    armour: 3
    hull_threshold: 25
    strain_threshold: 20
    crew: {pilot: 1, copilot: 1, engineer: 1, gunner: 2}
    mounts:
      - {weapon: medium-laser, turrets: 2}
    book: Edge of the Empire
    page: 263
  - id: wayfarer
    name: Wayfarer
    silhouette: 5
    speed: 3
    handling: -2
    defence_fore: 1
    defence_aft: 2
    defence_port: 1
    defence_starboard: 1
    armour: 4
    hull_threshold: 32
    strain_threshold: 20
    crew: {pilot: 1, captain: 1, copilot: 1, engineer: 1, loadmaster: 1, other: 6}
    mounts:
      - {weapon: quad-laser}
    note: >-
      Its armour, hull and defence are from the OggDude fan data set, as the sw-adversaries set
      repeats the Starwind's. That set also lists no captain.
    book: Edge of the Empire
    page: 263
