# The first of a vehicle's `mounts` is its main gun. A `verdict` is that of the Snap Roll's author,
# in our words. Where there is one, he also states the Handling and the system strain.
source: narrative-data
status: recovered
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
    astromech: yes
    mounts:
      - {weapon: medium-laser, linked: 1}
      - {weapon: light-ion, linked: 1}
      - {weapon: torpedoes, shots: 8, note: OggDude gives 3 shots.}
    book: Edge of the Empire
    page: 257
    verdict: It can pay for a third roll, and feels like the sturdy bomber that it should be.
    keywords: [ywing, bomber]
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
    mounts:
      - {weapon: light-laser, linked: 1}
      - {weapon: missiles, shots: 6, note: Only OggDude lists them.}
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
    mounts:
      - {weapon: heavy-laser}
      - {weapon: light-ion, linked: 2}
      - {weapon: torpedoes, shots: 8}
      - {weapon: auto-blaster}
    book: Age of Rebellion
    page: 268
    verdict: Unless its pilot is exceptional, it should roll only when a single point would save it.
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
    mounts:
      - {weapon: light-laser, linked: 1}
      - {weapon: missiles, shots: 6}
    book: Edge of the Empire
    page: 258
    verdict: It is an X-wing with one roll fewer and no astromech.
    keywords: [z95]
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
    mounts:
      - {weapon: medium-laser, linked: 3}
      - {weapon: light-ion, linked: 1}
      - {weapon: missiles, shots: 6}
    book: Age of Rebellion
    page: 271
    verdict: Its extra armour makes up for a smaller cut than the other TIEs get.
    keywords: [TIE/d]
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
    mounts:
      - {weapon: medium-laser, turrets: 2}
    book: Edge of the Empire
    page: 264
    verdict: Each roll gains it little, but it has system strain and crew to spare.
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
    mounts:
      - {weapon: medium-laser, linked: 1, turrets: 2}
    book: Edge of the Empire
    page: 265
    verdict: It can roll against nearly everything, though the strain mounts faster than its crew can mend it.
    keywords: [yt2400, freighter]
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
    skill: Planetary
    note: It has only a personal-scale blaster, with damage 11 and critical rating 3.
    book: Edge of the Empire
    page: 250
    verdict: It gets a single roll, which helps only against a light hit.
    keywords: [74z, Aratech, speederbike]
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
    skill: Planetary
    note: The guns are those of the armed version in Age of Rebellion.
    mounts:
      - {weapon: heavy-blaster, linked: 1}
    book: Edge of the Empire
    page: 249
    verdict: It may just survive one hit from a walker.
    keywords: [t47, airspeeder, Hoth]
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
    skill: Planetary
    book: Edge of the Empire
    page: 248
    verdict: It has no other way to survive a laser cannon, and rolling only puts off the end.
    keywords: [t16, airspeeder]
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
    note: >-
      We found no stat block for Vader's TIE Advanced x1, so the v1 stands in for it. Only OggDude
      lists the v1.
    mounts:
      - {weapon: medium-laser, linked: 1}
    book: Dawn of Rebellion
    page: 64
    keywords: [Vader, x1]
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
    skill: Planetary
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
    skill: Planetary
    mounts:
      - {weapon: heavy-blaster, linked: 1}
      - {weapon: light-blaster}
    book: Age of Rebellion
    page: 265
    keywords: [atst, walker, scout walker]
