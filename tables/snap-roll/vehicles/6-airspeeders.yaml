# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: airspeeder
skill: Planetary
rows:
  - id: t-47
    name: T-47 snowspeeder
    silhouette: 2
    speed: 4
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 1
    hull_threshold: 4
    strain_threshold: 6
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: heavy-blaster, linked: 1}
      - weapon: harpoon
        shots: 1
        turrets: 1
        arcs: [aft]
        note: The OggDude fan data set gives Ensnare 5 in place of Tractor 3, and 5 shots.
    note: >-
      The page is the civilian T-47's. The guns are those of the armed version in Age of Rebellion.
    book: Edge of the Empire
    page: 249
    verdict: It may just survive one hit from a walker.
    keywords: [t47, airspeeder, Hoth]
  - id: t-47-civilian
    name: T-47 airspeeder, civilian
    silhouette: 2
    speed: 4
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 1
    hull_threshold: 4
    strain_threshold: 6
    crew: {pilot: 1, copilot: 1}
    mounts:
      - {weapon: civilian-harpoon, shots: 1, turrets: 1, arcs: [aft], note: The OggDude fan data set gives 5 shots.}
    book: Edge of the Empire
    page: 249
  - id: t-16
    name: T-16 Skyhopper
    silhouette: 2
    speed: 4
    handling: 3
    defence_fore: 0
    defence_aft: 0
    armour: 1
    hull_threshold: 4
    strain_threshold: 6
    crew: {pilot: 1}
    book: Edge of the Empire
    page: 248
    verdict: It has no other way to survive a laser cannon, and a Snap Roll only puts off the end.
    keywords: [t16, airspeeder]
  - id: storm-iv
    name: Storm IV cloud car
    silhouette: 2
    speed: 4
    handling: 1
    defence_fore: 0
    defence_aft: 0
    armour: 1
    hull_threshold: 5
    strain_threshold: 7
    crew: {pilot: 1, gunner: 1}
    mounts:
      - {weapon: light-blaster, linked: 1}
    book: Edge of the Empire
    page: 248
  - id: civilian-airspeeder
    name: Civilian airspeeder
    silhouette: 2
    speed: 3
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 0
    hull_threshold: 5
    strain_threshold: 5
    crew: {pilot: 1}
    book: Edge of the Empire
    page: 248
