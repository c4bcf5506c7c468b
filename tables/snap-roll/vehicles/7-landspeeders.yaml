# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: landspeeder
skill: Planetary
rows:
  - id: 74-z
    name: 74-Z speeder bike
    silhouette: 2
    speed: 3
    handling: 1
    defence_fore: 0
    defence_aft: 0
    armour: 0
    hull_threshold: 2
    strain_threshold: 4
    crew: {pilot: 1}
    mounts:
      - weapon: light-repeating-blaster
        note: >-
          The OggDude fan data set gives long range and Cumbersome 4, from the version that is
          carried.
    book: Edge of the Empire
    page: 250
    verdict: It gets a single Snap Roll, which helps only against a light hit.
    keywords: [74z, Aratech, speederbike]
  - id: flare-s
    name: Flare-S swoop
    silhouette: 2
    speed: 3
    handling: 2
    defence_fore: 0
    defence_aft: 0
    armour: 0
    hull_threshold: 2
    strain_threshold: 3
    crew: {pilot: 1}
    book: Edge of the Empire
    page: 250
  - id: x-34
    name: X-34 landspeeder
    silhouette: 2
    speed: 2
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 0
    hull_threshold: 4
    strain_threshold: 5
    crew: {pilot: 1}
    book: Edge of the Empire
    page: 251
  - id: a-a5
    name: A-A5 speeder truck
    silhouette: 3
    speed: 1
    handling: -2
    defence_fore: 0
    defence_aft: 0
    armour: 0
    hull_threshold: 10
    strain_threshold: 8
    crew: {pilot: 1, copilot: 2}
    book: Edge of the Empire
    page: 250
