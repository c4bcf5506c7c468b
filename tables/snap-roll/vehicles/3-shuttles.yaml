# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: shuttle
rows:
  - id: lambda
    name: Lambda shuttle
    silhouette: 4
    speed: 3
    handling: 0
    defence_fore: 2
    defence_aft: 1
    armour: 4
    hull_threshold: 25
    strain_threshold: 15
    crew: {pilot: 1, copilot: 1, navigator: 1, gunner: 1, operator: 1, engineer: 1}
    mounts:
      - {weapon: light-laser, linked: 1, count: 2}
      - {weapon: light-blaster, linked: 1, count: 2}
      - {weapon: light-blaster, linked: 1, arcs: [aft]}
    note: >-
      The number of forward guns is from the OggDude fan data set, as the sw-adversaries set gives
      none.
    book: Edge of the Empire
    page: 257
    keywords: [Imperial shuttle]
  - id: sentinel
    name: Sentinel landing craft
    silhouette: 4
    speed: 3
    handling: -1
    defence_fore: 2
    defence_aft: 2
    armour: 5
    hull_threshold: 25
    strain_threshold: 15
    crew: {pilot: 1, copilot: 1, gunner: 3}
    mounts:
      - {weapon: medium-laser, linked: 3}
      - {weapon: light-ion, linked: 1, turrets: 1}
      - {weapon: missiles, shots: 8}
      - weapon: heavy-repeating-blaster
        turrets: 1
        note: The OggDude fan data set adds Cumbersome 5, from the version that is carried.
    note: >-
      Its crew and weapons are from the OggDude fan data set, as the sw-adversaries set repeats the
      Lambda's.
    book: Age of Rebellion
    page: 273
