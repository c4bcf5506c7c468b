# The keys are explained in rules_core/games/d6/rules/craft/models.py.
source: reup-transcribed
status: recovered
group: Capital ships
type: starship
rows:
  - id: acclamator-assault-ship
    name: Acclamator assault ship
    scale: capital
    skill: capital ship piloting
    specialisation: Acclamator-class
    crew_skills: {all: 4D}
    manoeuvrability: 2D
    move: 6
    hull: 4D+1
    shields: 2D+1
    page: 434
    weapons:
      - name: Turbo quadlasers
        count: 12
        arcs: "6 front/left, 6 front/right"
        skill: capital ship gunnery
        fire_control: 1D+1
        ranges: 3-15/35/75
        damage: 5D
      - name: Proton torpedo tubes
        count: 4
        kind: missile
        skill: capital ship gunnery
        fire_control: "+2"
        ranges: 2-12/30/60
        damage: 9D
        shots: 100
      - name: Point laser cannons
        count: 24
        batteries: yes
        arcs: "2 front, 2 left, 2 right"
        scale: starfighter
        skill: starship gunnery
        fire_control: 1D
        ranges: 1-3/12/25
        damage: 4D+1
  - id: banking-clan-frigate
    name: Banking Clan frigate
    scale: capital
    skill: capital ship piloting
    specialisation: Banking Clan frigate
    skeleton_crew: 15
    manoeuvrability: 2D
    move: 6
    hull: 3D+2
    shields: 2D+1
    notes: It also has a jammer.
    page: 435
    weapons:
      - name: Heavy turbolaser cannons
        count: 2
        fire_linked: yes
        crew: 35
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 3-15/35/75
        damage: 8D
      - name: Heavy ion cannons
        count: 2
        fire_linked: yes
        kind: ion
        crew: 20
        skill: capital ship gunnery
        fire_control: 3D
        ranges: 3-15/35/75
        damage: 6D
      - name: Twin turbolaser cannons
        count: 26
        batteries: yes
        arcs: "5 left, 5 right, 3 back"
        crew: 2
        skill: capital ship gunnery
        fire_control: 4D
        ranges: 3-15/35/75
        damage: 3D
      - name: Light turbolasers
        count: 20
        batteries: yes
        arcs: "2 front/left, 2 front/right"
        crew: 1
        skill: capital ship gunnery
        fire_control: 4D
        ranges: 3-15/35/75
        damage: 2D
      - name: Point-defense laser cannons
        count: 38
        batteries: yes
        arcs: "4 front, 5 left, 5 right, 5 back"
        crew: 1
        scale: starfighter
        skill: starship gunnery
        fire_control: 4D
        ranges: 1-3/10/20
        damage: 3D
  - id: corellian-corvette
    name: Corellian corvette
    scale: capital
    skill: capital ship piloting
    specialisation: Corellian Corvette
    crew_skills: {astrogation: 3D, capital ship gunnery: 4D+1, capital ship piloting: 3D+2, capital ship shields: 3D, sensors: 3D+1}
    manoeuvrability: 2D
    move: 6
    hull: 4D
    shields: 2D
    keywords: [CR90, blockade runner]
    page: 436
    weapons:
      - name: Double turbolaser cannons
        count: 6
        arcs: "3 front, 1 left, 1 right, 1 back"
        crew: 1
        skill: capital ship gunnery
        fire_control: 3D
        ranges: 3-15/35/75
        damage: 4D+2
        note: Some have a crew of up to 3.
  - id: imperial-star-destroyer
    name: Imperial Star Destroyer
    scale: capital
    skill: capital ship piloting
    specialisation: Star Destroyer
    crew_skills: {astrogation: 4D, capital ship gunnery: 4D+2, capital ship piloting: 5D+1, capital ship shields: 4D+1, sensors: 4D}
    skeleton_crew: 20
    manoeuvrability: 1D
    move: 6
    hull: 7D
    shields: 3D
    keywords: [ISD]
    page: 437
    weapons:
      - name: Turbolaser batteries
        count: 60
        arcs: "20 front, 20 left, 20 right"
        crew: 1
        skill: capital ship gunnery
        fire_control: 4D
        ranges: 3-15/35/75
        damage: 5D
        note: Some have a crew of up to 2.
      - name: Ion cannons
        count: 60
        kind: ion
        arcs: "20 front, 15 left, 15 right, 10 back"
        crew: 1
        skill: capital ship gunnery
        fire_control: 2D+2
        ranges: 1-10/25/50
        damage: 3D
        note: Some have a crew of up to 2.
      - name: Tractor beam projectors
        count: 10
        kind: tractor
        arcs: "6 front, 2 left, 2 right"
        crew: 1
        skill: capital ship gunnery
        fire_control: 4D
        ranges: 1-5/15/30
        damage: 6D
        note: Some have a crew of up to 10.
  - id: interdictor-cruiser
    name: Interdictor cruiser
    scale: capital
    skill: capital ship piloting
    specialisation: Interdictor Cruiser
    crew_skills: {astrogation: 5D, capital ship gunnery: 5D, capital ship piloting: 5D, capital ship shields: 4D}
    skeleton_crew: 10
    manoeuvrability: 1D
    move: 6
    hull: 5D
    shields: 3D
    notes: Its laser cannons are capital scale as listed, though their ranges are a starfighter's. It also has gravity wells.
    page: 438
    weapons:
      - name: Laser cannons
        count: 20
        arcs: "10 front, 5 left, 5 right"
        crew: 1
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 4D
  - id: mc80-star-cruiser
    name: MC80 star cruiser
    scale: capital
    skill: capital ship piloting
    specialisation: Mon Calamari cruiser
    crew_skills: {capital ship piloting: 5D+2, capital ship shields: 5D, sensors: 3D+1, astrogation: 4D, capital ship gunnery: 5D}
    skeleton_crew: 10
    manoeuvrability: 2D
    move: 6
    hull: 6D
    shields: 3D
    notes: It has 6D of backup shields.
    keywords: [Mon Calamari]
    page: 440
    weapons:
      - name: Turbolaser batteries
        count: 48
        arcs: "12 front, 12 left, 12 right, 12 back"
        crew: 1
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 3-15/35/75
        damage: 4D
        note: Some have a crew of up to 3.
      - name: Ion cannons
        count: 20
        kind: ion
        arcs: "8 front, 4 left, 4 right, 4 back"
        crew: 1
        skill: capital ship gunnery
        fire_control: 3D
        ranges: 1-10/25/50
        damage: 3D
        note: Some have a crew of up to 7.
      - name: Tractor beam projectors
        count: 6
        kind: tractor
        arcs: "4 front, 1 left, 1 right"
        crew: 1
        skill: capital ship gunnery
        fire_control: 2D+2
        ranges: 1-5/15/30
        damage: 4D
        note: Some have a crew of up to 10.
  - id: nebulon-b-frigate
    name: Nebulon-B frigate
    scale: capital
    skill: capital ship piloting
    specialisation: Nebulon-B
    crew_skills: {astrogation: 3D, capital ship gunnery: 4D+1, capital ship piloting: 3D+2, capital ship shields: 3D, sensors: 3D+1, starship gunnery: 4D+1}
    skeleton_crew: 10
    manoeuvrability: 1D
    move: 4
    hull: 3D+2
    shields: 2D
    page: 441
    weapons:
      - name: Turbolaser batteries
        count: 12
        arcs: "6 front, 3 left, 3 right"
        crew: 1
        skill: capital ship gunnery
        fire_control: 3D
        ranges: 3-15/35/75
        damage: 4D
        note: Some have a crew of up to 4.
      - name: Laser cannons
        count: 12
        arcs: "6 front, 2 left, 2 right, 2 back"
        crew: 1
        scale: starfighter
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 2D
        note: Some have a crew of up to 2.
      - name: Tractor beam projectors
        count: 2
        kind: tractor
        crew: 12
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 1-5/15/30
        damage: 4D
  - id: republic-cruiser
    name: Republic cruiser
    scale: capital
    skill: capital ship piloting
    specialisation: Corellian space cruiser
    crew_skills: {all: 6D}
    manoeuvrability: 1D+2
    move: 6
    hull: 3D+1
    shields: 2D
    page: 442
  - id: trade-federation-battleship-early
    name: Trade Federation battleship (early)
    notes: This is the ship of the years before the Clone Wars.
    scale: capital
    skill: capital ship piloting
    specialisation: Lucrehulk-class
    crew_skills: {capital ship piloting: 4D+1, capital ship gunnery: 4D+1, capital ship shields: 4D+1}
    manoeuvrability: 1D
    move: 3
    hull: 6D
    shields: 3D
    page: 442
    weapons:
      - name: Quadlasers
        count: 42
        arcs: "14 front, 14 back, 7 right, 7 left"
        scale: starfighter
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-5/10/20
        damage: 5D
  - id: trade-federation-battleship
    name: Trade Federation battleship (Clone Wars)
    scale: capital
    skill: capital ship piloting
    specialisation: Lucrehulk-class
    crew_skills: {capital ship piloting: 4D+1, capital ship gunnery: 4D+1, capital ship shields: 4D+1}
    manoeuvrability: 1D
    move: 3
    hull: 6D
    shields: 3D
    page: 442
    weapons:
      - name: Turbolasers
        count: 51
        arcs: "13 front, 13 right, 13 left, 12 back"
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 3-15/35/75
        damage: 5D
      - name: Assault laser cannons
        count: 520
        arcs: "92 front, 184 right, 184 left, 60 back"
        scale: starfighter
        skill: starship gunnery
        fire_control: 1D+1
        ranges: 2-10/20/40
        damage: 7D
      - name: Quadlaser batteries
        count: 185
        arcs: "51 front, 55 right, 55 left, 24 back"
        scale: starfighter
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-5/10/20
        damage: 4D
  - id: venator-star-destroyer
    name: Venator Star Destroyer
    scale: capital
    skill: capital ship piloting
    specialisation: Star Destroyer
    crew_skills: {astrogation: 3D+2, capital ship gunnery: 4D+2, capital ship piloting: 5D, capital ship shields: 4D, sensors: 3D+2}
    skeleton_crew: 15
    manoeuvrability: 1D+1
    move: 6
    hull: 5D+1
    shields: 3D+1
    notes: Its hull is 4D+1 while the deck is open.
    page: 443
    weapons:
      - name: Heavy turbolasers
        count: 8
        batteries: yes
        arcs: "1 front/right, 1 front/left"
        crew: 5
        skill: capital ship gunnery
        fire_control: 3D
        ranges: 3-15/35/75
        damage: 6D+1
      - name: Medium dual turbolasers
        count: 2
        arcs: "1 front/left, 1 front/right"
        crew: 3
        skill: capital ship gunnery
        fire_control: 4D
        ranges: 3-15/35/75
        damage: 5D
      - name: Point-defense laser cannons
        count: 26
        arcs: "12 front, 6 left, 6 right, 2 back"
        crew: 3
        scale: starfighter
        skill: starship gunnery
        fire_control: 3D
        ranges: 1-3/10/20
        damage: 5D
      - name: Tractor beam projectors
        count: 6
        kind: tractor
        arcs: "4 front, 1 left, 1 right"
        crew: 3
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 1-5/15/30
        damage: 5D
      - name: Proton torpedo tubes
        count: 4
        kind: missile
        crew: 3
        skill: capital ship gunnery
        fire_control: 2D
        ranges: 2-12/30/60
        damage: 9D
        shots: 72
