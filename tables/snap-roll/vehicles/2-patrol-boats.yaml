# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: patrol-boat
rows:
  - id: firespray
    name: Firespray
    silhouette: 4
    speed: 4
    handling: 0
    defence_fore: 1
    defence_aft: 1
    armour: 4
    hull_threshold: 15
    strain_threshold: 12
    crew: {pilot: 1, guard: 2}
    mounts:
      - {weapon: auto-blaster}
      - {weapon: light-tractor}
    book: Edge of the Empire
    page: 255
    keywords: [Slave I]
  - id: jumpmaster
    name: JumpMaster 5000
    silhouette: 4
    speed: 4
    handling: 1
    defence_fore: 1
    defence_aft: 0
    armour: 2
    hull_threshold: 14
    strain_threshold: 8
    crew: {pilot: 1}
    mounts:
      - {weapon: light-laser}
    book: Edge of the Empire
    page: 256
    keywords: [JM-5000]
  - id: skipray
    name: GAT-12H Skipray Blastboat
    silhouette: 4
    speed: 4
    handling: -1
    defence_fore: 2
    defence_aft: 1
    armour: 4
    hull_threshold: 20
    strain_threshold: 15
    crew: {pilot: 1, copilot: 1, operator: 1, gunner: 2}
    mounts:
      - weapon: medium-laser
        linked: 1
        turrets: 1
        note: The OggDude fan data set gives every arc, but doesn't call it a turret.
      - {weapon: light-ion, linked: 2}
      - weapon: torpedoes
        linked: 0
        shots: 5
        note: One fan data set, OggDude, gives 3 shots, but that is only its default for a launcher.
      - weapon: missiles
        linked: 0
        shots: 8
        note: One fan data set, OggDude, gives 3 shots, but that is only its default for a launcher.
    book: Edge of the Empire
    page: 259
  - id: pathfinder
    name: Pathfinder scout ship
    silhouette: 4
    speed: 4
    handling: 1
    defence_fore: 1
    defence_aft: 1
    armour: 2
    hull_threshold: 16
    strain_threshold: 10
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: light-laser, turrets: 1}
    book: Force and Destiny
    page: 260
