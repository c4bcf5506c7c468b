# The keys are explained in rules_core/games/d6/rules/craft/models.py.
source: reup-transcribed
status: recovered
group: Starfighters
type: starship
rows:
  - id: delta-7-aethersprite
    name: Delta-7 Aethersprite
    scale: starfighter
    skill: starfighter piloting
    specialisation: Delta-7
    crew_skills: {all: 4D}
    manoeuvrability: 3D
    move: 10
    hull: 2D
    shields: 1D
    page: 424
    weapons:
      - name: Dual lasers
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 5D
  - id: arc-170
    name: ARC-170
    scale: starfighter
    skill: starfighter piloting
    specialisation: ARC-170
    skeleton_crew: 10
    manoeuvrability: 2D
    move: 7
    hull: 4D+2
    shields: 1D
    page: 424
    weapons:
      - name: Medium laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 5D+2
      - name: Laser cannons
        count: 2
        fire_linked: yes
        arcs: back
        crew: 1
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/10/20
        damage: 4D+1
      - name: Proton torpedo launcher
        kind: missile
        skill: starship gunnery
        fire_control: 2D
        ranges: 1/3/7
        damage: 9D
        shots: 6
  - id: a-wing
    name: A-wing
    scale: starfighter
    skill: starfighter piloting
    specialisation: A-wing
    crew_skills: {starfighter piloting: 5D, starship gunnery: 4D+2, starship shields: 3D+1}
    manoeuvrability: 4D
    move: 12
    hull: 2D+2
    shields: 1D
    notes: It also has a jammer.
    keywords: [awing]
    page: 425
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 3D
        ranges: 1-3/12/25
        damage: 5D
      - name: Medium concussion missile launchers
        count: 2
        kind: missile
        skill: starship gunnery
        ranges: 1/3/7
        damage: 8D
        shots: 12
  - id: b-wing
    name: B-wing
    scale: starfighter
    skill: starfighter piloting
    specialisation: B-wing
    crew_skills: {starfighter piloting: 5D, starship gunnery: 4D+2, starship shields: 3D+1}
    manoeuvrability: 1D+1
    move: 6
    hull: 3D
    shields: 2D
    keywords: [bwing]
    page: 426
    weapons:
      - name: Laser cannon
        skill: starship gunnery
        fire_control: 1D
        ranges: 1-3/12/25
        damage: 7D
      - name: Proton torpedo launchers
        count: 2
        kind: missile
        skill: starship gunnery
        fire_control: 3D
        ranges: 1/3/7
        damage: 9D
        shots: 16
      - name: Medium ion cannons
        count: 3
        kind: ion
        skill: starship gunnery
        fire_control: 4D
        ranges: 1-3/7/15
        damage: 4D
      - name: Auto blasters
        count: 2
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-8/25/40
        damage: 3D
  - id: vulture-droid-starfighter
    name: Vulture droid starfighter
    scale: starfighter
    skill: starfighter piloting
    crew_skills: {starfighter piloting: 4D+1, starship gunnery: 4D+1}
    manoeuvrability: 3D
    move: 9
    hull: 2D
    page: 427
    weapons:
      - name: Laser cannons
        count: 4
        fire_linked: yes
        skill: starship gunnery
        fire_control: 1D
        ranges: 1-5/10/17
        damage: 4D
      - name: Medium concussion missile launchers
        count: 2
        kind: missile
        skill: starship gunnery
        ranges: 1/3/7
        damage: 7D
        shots: 8
  - id: tri-fighter
    name: Tri-fighter
    scale: starfighter
    skill: starfighter piloting
    specialisation: Tri-fighter
    crew_skills: {starfighter piloting: 4D+1, starship gunnery: 4D+1}
    manoeuvrability: 2D+1
    move: 8
    hull: 2D+2
    page: 427
    weapons:
      - name: Medium laser cannon
        skill: starship gunnery
        fire_control: 1D+1
        ranges: 1-5/12/20
        damage: 5D
      - name: Light laser cannons
        count: 3
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-5/10/17
        damage: 3D
      - name: Medium concussion missile launchers
        count: 2
        kind: missile
        skill: starship gunnery
        ranges: 1/3/7
        damage: 7D
        shots: 6
  - id: eta-2-actis
    name: Eta-2 Actis
    scale: starfighter
    skill: starfighter piloting
    specialisation: Eta-2
    crew_skills: {all: 4D}
    manoeuvrability: 4D
    move: 12
    hull: 2D+1
    page: 428
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 3D
        ranges: 1-3/12/25
        damage: 5D
      - name: Light ion cannons
        count: 2
        fire_linked: yes
        kind: ion
        skill: starship gunnery
        fire_control: 3D
        ranges: 1-3/10/20
        damage: 4D
  - id: n-1-starfighter
    name: N-1 starfighter
    scale: starfighter
    skill: starfighter piloting
    specialisation: N-1
    crew_skills: {starfighter piloting: 4D+1, starship gunnery: 4D+1, starship shields: 4D+1}
    manoeuvrability: 2D
    move: 8
    hull: 2D
    shields: 1D
    page: 429
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 5D
      - name: Proton torpedo magazine
        kind: missile
        skill: starship gunnery
        fire_control: 2D
        ranges: 1/3/7
        damage: 9D
        shots: 10
  - id: tie-fighter
    name: TIE fighter
    scale: starfighter
    skill: starfighter piloting
    specialisation: TIE
    crew_skills: {starfighter piloting: 4D+1, starship gunnery: 4D}
    manoeuvrability: 2D
    move: 10
    hull: 2D
    page: 429
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 5D
  - id: tie-bomber
    name: TIE bomber
    scale: starfighter
    skill: starfighter piloting
    specialisation: TIE
    crew_skills: {missile weapons: 4D+1, starfighter piloting: 4D, starship gunnery: 5D}
    move: 6
    hull: 4D+1
    page: 430
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 3D
      - name: Concussion missiles launcher
        kind: missile
        skill: missile weapons
        specialisation: concussion missiles
        fire_control: 3D+2
        ranges: 1/3/7
        damage: 9D
        shots: 16
  - id: tie-interceptor
    name: TIE interceptor
    scale: starfighter
    skill: starfighter piloting
    specialisation: TIE
    crew_skills: {starfighter piloting: 5D, starship gunnery: 4D+2}
    manoeuvrability: 3D+2
    move: 11
    hull: 3D
    page: 431
    weapons:
      - name: Laser cannons
        count: 4
        fire_linked: yes
        skill: starship gunnery
        fire_control: 3D
        ranges: 1-3/12/25
        damage: 6D
  - id: x-wing
    name: X-wing
    scale: starfighter
    skill: starfighter piloting
    specialisation: X-wing
    crew_skills: {starfighter piloting: 5D, starship gunnery: 4D+2, starship shields: 3D}
    manoeuvrability: 3D
    move: 8
    hull: 4D
    shields: 1D
    keywords: [xwing]
    page: 431
    weapons:
      - name: Laser cannons
        count: 4
        fire_linked: yes
        skill: starship gunnery
        fire_control: 3D
        ranges: 1-3/12/25
        damage: 6D
      - name: Proton torpedo launchers
        count: 2
        kind: missile
        skill: starship gunnery
        fire_control: 2D
        ranges: 1/3/7
        damage: 9D
        shots: 6
  - id: y-wing-s3
    name: Y-wing S3
    scale: starfighter
    skill: starfighter piloting
    specialisation: Y-wing
    crew_skills: {astrogation: 3D+2, starfighter piloting: 4D+2, starship gunnery: 4D+1, starship shields: 3D}
    manoeuvrability: 2D
    move: 7
    hull: 4D
    shields: 1D+2
    notes: Its ion cannons are listed with a torpedo's ranges, which may be a misprint.
    keywords: [ywing]
    page: 432
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 5D
      - name: Proton torpedo launchers
        count: 2
        kind: missile
        skill: starship gunnery
        fire_control: 2D
        ranges: 1/3/7
        damage: 9D
        shots: 8
      - name: Light ion cannons
        count: 2
        fire_linked: yes
        kind: ion
        arcs: turret
        crew: 1
        skill: starship gunnery
        fire_control: 3D
        ranges: 1/3/7
        damage: 4D
        note: Fixed forward, their fire control is 1D.
  - id: y-wing-a4
    name: Y-wing A4
    scale: starfighter
    skill: starfighter piloting
    specialisation: Y-wing
    crew_skills: {astrogation: 3D+2, sensors: 4D, starfighter piloting: 4D+1, starship gunnery: 4D+1, starship shields: 3D}
    manoeuvrability: 2D
    move: 7
    hull: 4D
    shields: 1D+2
    notes: Its ion cannons are listed with a torpedo's ranges, which may be a misprint.
    keywords: [ywing]
    page: 432
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 5D
      - name: Proton torpedo launchers
        count: 2
        kind: missile
        skill: starship gunnery
        fire_control: 2D
        ranges: 1/3/7
        damage: 9D
        shots: 8
      - name: Light ion cannons
        count: 2
        fire_linked: yes
        kind: ion
        skill: starship gunnery
        fire_control: 1D
        ranges: 1/3/7
        damage: 4D
  - id: z-95-headhunter
    name: Z-95 Headhunter
    scale: starfighter
    skill: starfighter piloting
    specialisation: Z-95
    crew_skills: {starfighter piloting: 3D+2, starship gunnery: 3D+2, starship shields: 3D+1}
    manoeuvrability: 1D
    move: 7
    hull: 4D
    shields: 1D
    page: 433
    weapons:
      - name: Triple blasters
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 1D
        ranges: 1-5/10/17
        damage: 3D
      - name: Concussion missile launchers
        count: 2
        kind: missile
        skill: starship gunnery
        fire_control: 1D
        ranges: 1/3/7
        damage: 7D
        shots: 12
