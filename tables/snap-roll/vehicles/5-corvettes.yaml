# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: corvette
rows:
  - id: cr90
    name: CR90 corvette
    silhouette: 5
    speed: 3
    handling: -1
    defence_fore: 2
    defence_aft: 2
    defence_port: 1
    defence_starboard: 1
    armour: 5
    hull_threshold: 50
    strain_threshold: 25
    crew: {other: 30}
    crew_most: 165
    mounts:
      - {weapon: medium-turbolaser, linked: 1, turrets: 2}
      - {weapon: light-turbolaser, turrets: 2, arcs: [port]}
      - {weapon: light-turbolaser, turrets: 2, arcs: [starboard]}
    book: Edge of the Empire
    page: 266
    keywords: [blockade runner, Corellian corvette]
  - id: vigil
    name: Vigil corvette
    silhouette: 5
    speed: 3
    handling: -1
    defence_fore: 2
    defence_aft: 1
    defence_port: 2
    defence_starboard: 2
    armour: 5
    hull_threshold: 55
    strain_threshold: 35
    crew: {other: 200}
    mounts:
      - {weapon: light-turbolaser, linked: 1, turrets: 3}
      - {weapon: heavy-laser, linked: 1, turrets: 3}
      - weapon: medium-tractor
        note: The sw-adversaries fan data set gives close range. OggDude and the core book give short.
    note: The OggDude fan data set gives it an aft defence of 2.
    book: Age of Rebellion
    page: 274
