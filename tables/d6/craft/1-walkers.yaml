# The keys are explained in rules_core/games/d6/rules/craft/models.py.
source: reup-transcribed
status: recovered
group: Walkers
type: vehicle
rows:
  - id: at-at
    name: AT-AT
    scale: walker
    skill: walker operation
    specialisation: AT-AT
    crew_skills: {vehicle blasters: 5D, walker operation: 5D}
    skeleton_crew: 10
    manoeuvrability: 0D
    move: 21
    hull: 6D
    notes: Its stat block gives no manoeuvrability, so this one is from the example on scale.
    page: 405
    weapons:
      - name: Heavy laser cannons
        count: 2
        fire_linked: yes
        crew: 1
        skill: vehicle blasters
        fire_control: 2D
        ranges: 50-500/1500/3000
        damage: 6D
        note: The co-pilot or commander fires them. They can pivot to the left or the right.
      - name: Medium blasters
        count: 2
        fire_linked: yes
        crew: 1
        skill: vehicle blasters
        fire_control: 2D
        ranges: 50-200/500/1000
        damage: 3D
        note: The co-pilot or commander fires them. They can pivot to the left or the right.
  - id: at-pt
    name: AT-PT
    scale: walker
    skill: walker operation
    specialisation: AT-PT
    crew_skills: {missile weapons: 4D, vehicle blasters: 4D, walker operation: 4D}
    manoeuvrability: 2D
    move: 21
    hull: 2D
    page: 405
    weapons:
      - name: Twin blaster cannon
        skill: vehicle blasters
        fire_control: 1D
        ranges: 10-50/200/500
        damage: 4D
      - name: Concussion grenade launcher
        kind: shell
        skill: missile weapons
        specialisation: grenade launcher
        fire_control: 1D
        ranges: 10-50/100/200
        damage: 2D
  - id: at-st
    name: AT-ST
    scale: walker
    skill: walker operation
    specialisation: AT-ST
    crew_skills: {missile weapons: 4D, vehicle blasters: 4D+2, walker operation: 5D}
    skeleton_crew: 15
    manoeuvrability: 1D
    move: 30
    hull: 3D
    page: 406
    weapons:
      - name: Twin blaster cannon
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-200/1000/2000
        damage: 4D
      - name: Twin light blaster cannon
        crew: 1
        skill: vehicle blasters
        fire_control: 1D
        ranges: 50-300/500/1000
        damage: 2D
        note: The co-pilot fires it.
      - name: Concussion grenade launcher
        kind: shell
        crew: 1
        skill: missile weapons
        specialisation: grenade launcher
        fire_control: 1D
        ranges: 10-50/100/200
        damage: 3D
        note: The co-pilot fires it.
  - id: at-te
    name: AT-TE
    scale: walker
    skill: walker operation
    specialisation: AT-TE
    crew_skills: {all: 8D}
    manoeuvrability: 0D+2
    move: 21
    hull: 4D+1
    page: 406
    weapons:
      - name: Heavy projectile cannon
        kind: shell
        skill: vehicle blasters
        fire_control: 2D
        ranges: 50-300/1000/3000
        damage: 5D
      - name: Light blaster cannons
        count: 6
        arcs: "4 front, 2 back"
        crew: 1
        scale: speeder
        skill: vehicle blasters
        fire_control: 3D
        ranges: 10-250/500/1000
        damage: 4D
