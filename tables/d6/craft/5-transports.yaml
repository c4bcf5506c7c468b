# The keys are explained in rules_core/games/d6/rules/craft/models.py.
source: reup-transcribed
status: recovered
group: Transports
type: starship
rows:
  - id: firespray-patrol-craft
    name: Firespray patrol craft
    scale: starfighter
    skill: space transports
    specialisation: Firespray patrol/attack craft
    manoeuvrability: 1D
    move: 5
    hull: 4D
    shields: 1D
    page: 444
    weapons:
      - name: Twin-mounted blaster cannons
        count: 2
        arcs: turret
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/10/20
        damage: 4D
  - id: ghtroc-720-freighter
    name: Ghtroc 720 freighter
    scale: starfighter
    skill: space transports
    specialisation: Ghtroc freighter
    manoeuvrability: 1D
    move: 3
    hull: 3D+2
    shields: 1D
    notes: An example on p. 138 gives it a hull of 4D.
    page: 445
    weapons:
      - name: Double laser cannon
        crew: 1
        skill: starship gunnery
        fire_control: 1D+2
        ranges: 1-3/12/25
        damage: 4D
  - id: j-type-star-skiff
    name: J-type star skiff
    scale: starfighter
    skill: space transports
    specialisation: J-type starship
    skeleton_crew: 5
    manoeuvrability: 2D+1
    move: 7
    hull: 5D
    shields: 2D+1
    notes: The source gives it no real scale. We use starfighter scale, which is that of its skills.
    page: 446
    weapons:
      - name: Laser cannons
        count: 2
        fire_linked: yes
        skill: starship gunnery
        fire_control: 2D+2
        ranges: 1-3/12/25
        damage: 5D
  - id: lambda-shuttle
    name: Lambda shuttle
    scale: starfighter
    skill: space transports
    specialisation: Lambda Shuttle
    crew_skills: {space transports: 5D, starship gunnery: 5D, starship shields: 4D}
    skeleton_crew: 10
    manoeuvrability: 1D
    move: 5
    hull: 4D
    shields: 1D+2
    page: 446
    weapons:
      - name: Double blaster cannons
        count: 3
        arcs: "2 front, 1 back"
        crew: 3
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 4D
      - name: Double laser cannons
        count: 2
        fire_linked: yes
        crew: 1
        skill: starship gunnery
        fire_control: 3D+1
        ranges: 1-4/12/25
        damage: 4D
  - id: gallofree-medium-transport
    name: Gallofree medium transport
    scale: capital
    skill: space transports
    specialisation: Gallofree Yards transport
    crew_skills: {astrogation: 4D, space transports: 4D, starship gunnery: 3D+1, starship shields: 3D}
    skeleton_crew: 10
    move: 2
    hull: 2D
    shields: 1D
    keywords: [GR-75]
    page: 447
    weapons:
      - name: Twin laser cannons
        count: 4
        fire_linked: yes
        arcs: turret
        crew: 1
        scale: starfighter
        skill: starship gunnery
        fire_control: 1D
        ranges: 1-3/12/25
        damage: 4D
  - id: guardian-light-cruiser
    name: Guardian light cruiser
    scale: starfighter
    skill: space transports
    specialisation: Guardian cruiser
    crew_skills: {space transports: 5D, starship gunnery: 5D+2, starship shields: 5D+1}
    skeleton_crew: 10
    manoeuvrability: 1D
    move: 9
    hull: 5D
    shields: 2D
    page: 448
    weapons:
      - name: Laser cannons
        count: 4
        arcs: "2 front, 2 turret"
        crew: 1
        skill: starship gunnery
        fire_control: 2D+2
        ranges: 1-3/12/25
        damage: 5D
  - id: yt-1300
    name: YT-1300
    scale: starfighter
    skill: space transports
    specialisation: YT-1300
    manoeuvrability: 1D
    move: 4
    hull: 4D
    page: 448
    weapons:
      - name: Double laser cannons
        arcs: turret
        crew: 1
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 3D+1
  - id: yt-2000
    name: YT-2000
    scale: starfighter
    skill: space transports
    specialisation: YT-2000
    manoeuvrability: 1D+1
    move: 4
    hull: 4D
    shields: 1D
    page: 449
    weapons:
      - name: Double laser cannons
        arcs: turret
        crew: 1
        skill: starship gunnery
        fire_control: 1D
        ranges: 1-3/12/25
        damage: 4D
  - id: yt-2400
    name: YT-2400
    scale: starfighter
    skill: space transports
    specialisation: YT-2400
    skeleton_crew: 10
    manoeuvrability: 1D+2
    move: 4
    hull: 3D
    shields: 2D
    page: 449
    weapons:
      - name: Double laser cannons
        arcs: turret
        crew: 1
        skill: starship gunnery
        fire_control: 2D
        ranges: 1-3/12/25
        damage: 4D
