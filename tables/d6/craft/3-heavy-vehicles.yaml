# The keys are explained in rules_core/games/d6/rules/craft/models.py.
source: reup-transcribed
status: recovered
group: Heavy vehicles
type: vehicle
rows:
  - id: aat-1
    name: AAT-1
    scale: walker
    skill: repulsorlift operation
    specialisation: AAT-1
    crew_skills: {all: 4D}
    manoeuvrability: 1D
    move: 21
    hull: 6D
    hull_from_back: 2D
    page: 410
    weapons:
      - name: Heavy laser cannon
        skill: vehicle blasters
        fire_control: 2D
        ranges: 50-500/1000/2000
        damage: 5D
      - name: Light repeating laser cannons
        count: 8
        scale: speeder
        skill: vehicle blasters
        fire_control: 1D
        ranges: 3-50/120/300
        damage: 4D
      - name: Shell launchers
        count: 6
        kind: shell
        skill: missile weapons
        fire_control: 0D
        ranges: 100/200/400
        damage: 3D
        note: The blast radius is 2 m.
  - id: multi-troop-transport
    name: Multi-Troop Transport
    scale: walker
    skill: repulsorlift operation
    specialisation: MTT
    crew_skills: {all: 4D}
    manoeuvrability: 0D
    move: 12
    hull: 4D
    hull_from_back: 1D
    page: 411
    weapons:
      - name: Dual blaster cannons
        count: 2
        fire_linked: yes
        skill: vehicle blasters
        fire_control: 2D
        ranges: 50-400/900/3000
        damage: 3D+2
  - id: sail-barge
    name: Sail barge
    scale: walker
    skill: repulsorlift operation
    specialisation: sail barge
    skeleton_crew: 10
    move: 35
    hull: 2D
    page: 414
    weapons:
      - name: Heavy blaster cannon
        arcs: turret
        crew: 1
        scale: speeder
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-100/500/1000
        damage: 3D
  - id: a5-juggernaut
    name: A5 Juggernaut
    scale: walker
    skill: ground vehicle operation
    specialisation: Juggernaut
    crew_skills: {ground vehicle operation: 4D+2, missile weapons: 4D, vehicle blasters: 4D+1}
    manoeuvrability: 0D
    move: 70
    hull: 5D
    notes: Its Move is 8 while it turns.
    page: 416
    weapons:
      - name: Heavy laser cannons
        count: 3
        arcs: "1 front/left/right, 1 left, 1 right"
        crew: 2
        skill: vehicle blasters
        fire_control: 2D
        ranges: "?/1000/2000"
        damage: 6D
      - name: Medium blaster cannon
        arcs: turret
        crew: 1
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-250/750/1500
        damage: 4D
      - name: Concussion grenade launchers
        kind: shell
        arcs: turret
        crew: 1
        skill: missile weapons
        fire_control: 1D
        ranges: 50-100/250/500
        damage: 8D+1
  - id: waveskimmer
    name: Waveskimmer
    scale: walker
    skill: hover vehicle operation
    specialisation: Waveskimmer
    crew_skills: {vehicle blasters: 5D, hover vehicle operation: 4D}
    manoeuvrability: 1D
    move: 55
    hull: 3D
    page: 416
    weapons:
      - name: Medium blaster cannons
        count: 2
        arcs: "1 front/left, 1 front/right"
        crew: 1
        skill: vehicle blasters
        fire_control: 1D+1
        ranges: 50-350/1000/1500
        damage: 4D
        note: The co-pilot fires them.
      - name: Light blaster cannons
        count: 2
        arcs: "1 front, 1 back"
        crew: 1
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-300/500/1000
        damage: 2D
      - name: Concussion torpedo launchers
        count: 2
        fire_linked: yes
        kind: missile
        crew: 1
        skill: missile weapons
        fire_control: 1D
        ranges: 10-500/1000/2000
        damage: 3D
        note: The co-pilot fires them.
