# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: walker
skill: Planetary
rows:
  - id: at-at
    name: AT-AT
    silhouette: 4
    speed: 1
    handling: -3
    defence_fore: 0
    defence_aft: 0
    armour: 5
    hull_threshold: 40
    strain_threshold: 35
    crew: {pilot: 1, copilot: 1, commander: 1, engineer: 1, loadmaster: 1}
    mounts:
      - {weapon: heavy-laser, linked: 1}
      - {weapon: heavy-blaster, linked: 1}
    book: Age of Rebellion
    page: 264
    keywords: [atat, walker]
  - id: at-st
    name: AT-ST
    silhouette: 3
    speed: 2
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 3
    hull_threshold: 15
    strain_threshold: 12
    crew: {pilot: 1, gunner: 1}
    mounts:
      - {weapon: heavy-blaster, linked: 1}
      - {weapon: light-blaster}
      - weapon: concussion-grenades
        shots: 15
        note: The OggDude fan data set gives 20 shots, which is only its default for a launcher.
    book: Age of Rebellion
    page: 265
    keywords: [atst, walker, scout walker]
  - id: at-pt
    name: AT-PT
    silhouette: 2
    speed: 2
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 3
    hull_threshold: 6
    strain_threshold: 5
    crew: {pilot: 1}
    mounts:
      - {weapon: light-blaster, linked: 1}
      - {weapon: concussion-grenades, shots: 20}
    book: Edge of the Empire
    page: 252
    keywords: [atpt]
  - id: at-est
    name: AT-EST
    silhouette: 4
    speed: 1
    handling: -2
    defence_fore: 0
    defence_aft: 0
    armour: 2
    hull_threshold: 20
    strain_threshold: 12
    crew: {pilot: 1, copilot: 1, operator: 1}
    mounts:
      - {weapon: light-blaster}
    book: Edge of the Empire
    page: 253
  - id: at-hct
    name: AT-HCT
    silhouette: 3
    speed: 1
    handling: -1
    defence_fore: 0
    defence_aft: 0
    armour: 0
    hull_threshold: 15
    strain_threshold: 15
    crew: {pilot: 1}
    book: Force and Destiny
    page: 256
