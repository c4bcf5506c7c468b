# The keys are explained in rules_core/games/snap_roll/rules/vehicles.py.
source: narrative-data
status: recovered
kind: starfighter
rows:
  - id: y-wing
    name: Y-wing
    silhouette: 3
    speed: 4
    handling: 0
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 12
    strain_threshold: 10
    crew: {pilot: 1}
    astromech: yes
    mounts:
      - {weapon: medium-laser, linked: 1}
      - {weapon: light-ion, linked: 1}
      - weapon: torpedoes
        shots: 8
        note: One fan data set, OggDude, gives 3 shots, but that is only its default for a launcher.
    book: Edge of the Empire
    page: 257
    verdict: It can pay for a third Snap Roll, and feels like the sturdy bomber that it should be.
    keywords: [ywing, bomber]
  - id: y-wing-s3
    name: Y-wing BTL-S3
    silhouette: 3
    speed: 4
    handling: 0
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 12
    strain_threshold: 10
    crew: {pilot: 1, gunner: 1}
    astromech: yes
    mounts:
      - {weapon: medium-laser, linked: 1}
      - {weapon: light-ion, linked: 1, turrets: 1}
      - weapon: torpedoes
        shots: 8
        note: One fan data set, OggDude, gives 3 shots, but that is only its default for a launcher.
    book: Edge of the Empire
    page: 257
    keywords: [two-seat Y-wing]
  - id: x-wing
    name: X-wing
    silhouette: 3
    speed: 5
    handling: 1
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 10
    strain_threshold: 10
    crew: {pilot: 1}
    astromech: yes
    mounts:
      - {weapon: medium-laser, linked: 3}
      - {weapon: torpedoes, shots: 6}
    book: Age of Rebellion
    page: 267
    verdict: It stays in the fight longer still than a Y-wing.
    keywords: [xwing, T-65]
  - id: a-wing
    name: A-wing
    silhouette: 3
    speed: 6
    handling: 3
    defence_fore: 1
    defence_aft: 0
    armour: 2
    hull_threshold: 6
    strain_threshold: 6
    crew: {pilot: 1}
    mounts:
      - {weapon: light-laser, linked: 1}
      - {weapon: missiles, shots: 6, note: Only the OggDude fan data set lists them.}
    note: >-
      Only the OggDude fan data set gives it a sensor jammer, which makes its silhouette 1 less when
      it is fired at. We leave that out.
    book: Age of Rebellion
    page: 266
    verdict: It can shrug off a hit, but only twice, and nobody aboard can repair it.
    keywords: [awing]
  - id: b-wing
    name: B-wing
    silhouette: 3
    speed: 4
    handling: -1
    defence_fore: 2
    defence_aft: 1
    armour: 3
    hull_threshold: 15
    strain_threshold: 6
    crew: {pilot: 1}
    mounts:
      - {weapon: heavy-laser}
      - {weapon: light-ion, linked: 2}
      - {weapon: torpedoes, shots: 8}
      - {weapon: auto-blaster}
    book: Age of Rebellion
    page: 268
    verdict: >-
      Unless its pilot is exceptional, it should Snap Roll only when a single point would save it.
    keywords: [bwing]
  - id: z-95
    name: Z-95 Headhunter
    silhouette: 3
    speed: 4
    handling: 1
    defence_fore: 1
    defence_aft: 0
    armour: 3
    hull_threshold: 9
    strain_threshold: 8
    crew: {pilot: 1}
    mounts:
      - {weapon: light-laser, linked: 1}
      - {weapon: missiles, shots: 6}
    book: Edge of the Empire
    page: 258
    verdict: It is an X-wing with one Snap Roll fewer and no astromech.
    keywords: [z95]
  - id: cloakshape
    name: CloakShape fighter
    silhouette: 3
    speed: 4
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 3
    hull_threshold: 10
    strain_threshold: 8
    crew: {pilot: 1}
    mounts:
      - {weapon: light-laser, linked: 1}
      - {weapon: missiles, shots: 6}
    book: Edge of the Empire
    page: 254
  - id: tie-fighter
    name: TIE Fighter
    silhouette: 3
    speed: 5
    handling: 3
    defence_fore: 0
    defence_aft: 0
    armour: 2
    hull_threshold: 6
    strain_threshold: 8
    crew: {pilot: 1}
    mounts:
      - {weapon: medium-laser, linked: 1}
    book: Edge of the Empire
    page: 257
    verdict: A rival ace in one becomes dangerous, while hordes of minions stay as they were.
    keywords: [TIE/ln]
  - id: tie-interceptor
    name: TIE Interceptor
    silhouette: 3
    speed: 6
    handling: 3
    defence_fore: 0
    defence_aft: 0
    armour: 2
    hull_threshold: 6
    strain_threshold: 8
    published_strain_threshold: 10
    crew: {pilot: 1}
    mounts:
      - {weapon: medium-laser, linked: 3}
    book: Age of Rebellion
    page: 270
    verdict: As with the TIE Fighter, an ace becomes dangerous and minions gain nothing.
    keywords: [TIE/in]
  - id: tie-defender
    name: TIE Defender
    silhouette: 3
    speed: 4
    handling: 2
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 10
    strain_threshold: 10
    crew: {pilot: 1}
    mounts:
      - {weapon: medium-laser, linked: 3}
      - {weapon: light-ion, linked: 1}
      - {weapon: missiles, shots: 6}
    book: Age of Rebellion
    page: 271
    verdict: >-
      Its extra armour makes up for a Snap Roll that cuts less damage than those of the other TIEs.
    keywords: [TIE/d]
  - id: tie-bomber
    name: TIE Bomber
    silhouette: 3
    speed: 4
    handling: 0
    defence_fore: 0
    defence_aft: 0
    armour: 3
    hull_threshold: 9
    strain_threshold: 8
    crew: {pilot: 1}
    mounts:
      - {weapon: light-laser, linked: 1}
      - {weapon: missiles, shots: 12, note: The OggDude fan data set gives them no arc.}
      - {weapon: torpedoes, shots: 12, note: Only the sw-adversaries fan data set lists them.}
      - weapon: proton-bombs
        shots: 16
        arcs: [down]
        note: >-
          The OggDude fan data set gives critical rating 4, and an upward arc on a mount under the
          hull.
    book: Age of Rebellion
    page: 272
    keywords: [TIE/sa]
  - id: tie-advanced-v1
    name: TIE Advanced v1
    silhouette: 3
    speed: 5
    handling: 2
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 6
    strain_threshold: 8
    crew: {pilot: 1}
    mounts:
      - {weapon: medium-laser, linked: 1}
      - {weapon: tracer, shots: 1}
    note: >-
      We found no stat block for Vader's TIE Advanced x1, so the v1 stands in for it. Only the
      OggDude fan data set lists the v1.
    book: Dawn of Rebellion
    page: 64
    keywords: [Vader, x1]
  - id: delta-6
    name: Delta-6 Sprite
    silhouette: 3
    speed: 4
    handling: 1
    defence_fore: 1
    defence_aft: 0
    armour: 2
    hull_threshold: 6
    strain_threshold: 5
    crew: {pilot: 1}
    mounts:
      - {weapon: light-laser, linked: 1}
    book: Force and Destiny
    page: 258
  - id: delta-7
    name: Delta-7 Aethersprite
    silhouette: 3
    speed: 5
    handling: 2
    defence_fore: 1
    defence_aft: 0
    armour: 2
    hull_threshold: 7
    strain_threshold: 7
    crew: {pilot: 1}
    astromech: yes
    mounts:
      - {weapon: medium-laser, linked: 1}
    book: Force and Destiny
    page: 258
    keywords: [Jedi starfighter]
  - id: delta-12
    name: Delta-12 Skysprite
    silhouette: 3
    speed: 4
    handling: 1
    defence_fore: 1
    defence_aft: 1
    armour: 3
    hull_threshold: 10
    strain_threshold: 8
    crew: {pilot: 1}
    astromech: yes
    note: Only the sw-adversaries fan data set gives it the astromech.
    book: Force and Destiny
    page: 259
