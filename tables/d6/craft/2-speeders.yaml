# The keys are explained in rules_core/games/d6/rules/craft/models.py.
source: reup-transcribed
status: recovered
group: Speeders
type: vehicle
rows:
  - id: ubrikkian-9000-z004
    name: Ubrikkian 9000 Z004
    scale: speeder
    skill: repulsorlift operation
    specialisation: landspeeder
    manoeuvrability: 2D+1
    move: 105
    hull: 1D+2
    page: 407
  - id: v-35-courier
    name: V-35 Courier
    scale: speeder
    skill: repulsorlift operation
    specialisation: landspeeder
    manoeuvrability: 1D+2
    move: 40
    hull: 2D
    cover: quarter
    passenger_cover: three-quarters
    notes: One heading in the source calls it the V-36.
    page: 408
  - id: x-34-landspeeder
    name: X-34 landspeeder
    scale: speeder
    skill: repulsorlift operation
    specialisation: landspeeder
    manoeuvrability: 2D
    move: 115
    hull: 2D
    cover: half
    page: 408
  - id: 74-z-speeder-bike
    name: 74-Z speeder bike
    scale: speeder
    skill: repulsorlift operation
    specialisation: speeder bike
    manoeuvrability: 3D+2
    move: 175
    hull: 2D
    cover: quarter
    page: 408
    weapons:
      - name: Laser cannon
        skill: vehicle blasters
        fire_control: 2D
        ranges: 3-50/100/200
        damage: 3D
  - id: nightfalcon-speeder-bike
    name: Nightfalcon speeder bike
    scale: speeder
    skill: repulsorlift operation
    specialisation: speeder bike
    manoeuvrability: 3D+1
    move: 160
    hull: 1D+2
    cover: quarter
    notes: Its short range starts where the source has it, which may be a misprint.
    page: 408
    weapons:
      - name: Laser cannon
        skill: vehicle blasters
        fire_control: 2D
        ranges: 30-50/100/200
        damage: 4D
  - id: fc-20-speeder-bike
    name: FC-20 speeder bike
    scale: speeder
    skill: repulsorlift operation
    specialisation: speeder bike
    manoeuvrability: 2D+2
    move: 60
    hull: 2D
    cover: quarter
    page: 409
  - id: stap
    name: STAP
    scale: speeder
    skill: repulsorlift operation
    specialisation: STAP
    crew_skills: {repulsorlift operation: 4D, vehicle blasters: 4D}
    manoeuvrability: 3D
    move: 140
    hull: 1D
    cover: quarter
    page: 409
    weapons:
      - name: Blaster cannons
        count: 2
        fire_linked: yes
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-400/900/3000
        damage: 4D
  - id: air-2-racing-swoop
    name: Air-2 racing swoop
    scale: speeder
    skill: swoop operation
    manoeuvrability: 2D+1
    move: 242
    hull: 1D+1
    cover: quarter
    page: 410
  - id: flare-s-swoop
    name: Flare-S swoop
    scale: speeder
    skill: swoop operation
    manoeuvrability: 4D+2
    move: 225
    hull: 1D+1
    cover: quarter
    page: 410
  - id: t-47i-airspeeder
    name: T-47I airspeeder
    scale: speeder
    skill: repulsorlift operation
    specialisation: airspeeder
    manoeuvrability: 3D
    move: 225
    hull: 2D
    page: 412
  - id: laat-i-gunship
    name: LAAT/i gunship
    scale: speeder
    skill: repulsorlift operation
    specialisation: LAAT/i Attack Gunship
    crew_skills: {all: 6D}
    manoeuvrability: 2D+1
    move: 216
    hull: 4D
    page: 412
    weapons:
      - name: Mass driver missile launchers
        count: 2
        fire_linked: yes
        kind: missile
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-250/1000/3000
        damage: 6D
      - name: Anti-personnel laser cannons
        count: 3
        arcs: "1 front/right/left, 1 front/right/back, 1 front/left/back"
        scale: character
        skill: vehicle blasters
        fire_control: 0D
        ranges: 3-50/200/400
        damage: 8D
      - name: Composite beam pinpoint laser turrets
        count: 4
        arcs: turret
        skill: vehicle blasters
        fire_control: 2D
        ranges: 10-75/150/300
        damage: 4D
      - name: Rocket launchers
        count: 2
        kind: missile
        skill: missile weapons
        fire_control: 1D
        ranges: "?/?/2000"
        damage: 5D
        shots: 8
  - id: snowspeeder
    name: Snowspeeder
    scale: speeder
    skill: repulsorlift operation
    specialisation: airspeeder
    manoeuvrability: 3D
    move: 350
    hull: 3D
    keywords: [T-47]
    page: 413
    weapons:
      - name: Double laser cannon
        fire_linked: yes
        skill: vehicle blasters
        fire_control: 2D
        ranges: 50-300/800/1500
        damage: 4D+2
      - name: Power harpoon
        kind: shell
        arcs: back
        crew: 1
        skill: missile weapons
        fire_control: 2D
        ranges: 25-50/100/200
        damage: 3D
        note: The co-pilot fires it.
  - id: storm-iv-cloud-car
    name: Storm IV cloud car
    scale: speeder
    skill: repulsorlift operation
    specialisation: cloud car
    manoeuvrability: 2D+2
    move: 520
    hull: 4D
    page: 413
    weapons:
      - name: Double blaster cannon
        fire_linked: yes
        crew: 1
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-400/900/3000
        damage: 5D
        note: The co-pilot fires it.
  - id: radon-ulzer-podracer
    name: Radon-Ulzer podracer
    scale: speeder
    skill: pod racer operation
    manoeuvrability: 1D
    move: 325
    hull: 2D
    cover: half
    page: 414
  - id: cargo-skiff
    name: Cargo skiff
    scale: speeder
    skill: repulsorlift operation
    specialisation: cargo skiff
    move: 70
    hull: 1D
    cover: half
    page: 415
