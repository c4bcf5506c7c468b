source: reup-transcribed
status: recovered
page: 109–118, 133–141
shown_on: d6/craft-combat
rows:
  - id: gunnery
    name: Firing a craft's weapon
    wording: >-
      Roll the weapon's skill and add its fire control, against the difficulty of the range. Without
      the skill, roll Dexterity for vehicle blasters, and Mechanical for starship or capital ship
      gunnery.
    keywords: [starship gunnery, vehicle blasters, gunner, space combat, turret, shoot the ship's guns,
      man the guns, fire the laser cannons, shoot another ship]
  - id: craft-ranges
    name: A craft's ranges
    wording: >-
      Ranges read as they do for a blaster, and anything nearer than short range is point-blank. A
      vehicle's are in metres, and a starship's in space units.
    on_screen: no
  - id: missing-ranges
    name: A range that isn't listed
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Where a weapon's short or medium range is missing, those distances count as the next range
      that it lists.
    reason: The figure is garbled or absent in our source, and we would sooner not invent it.
    on_screen: no
  - id: who-fires
    name: Who fires a craft's weapon
    wording: >-
      A weapon with no crew listed is the pilot's, so firing it is one of the pilot's actions.
      Fire-linked guns are one weapon, with the damage listed.
    keywords: [fire-linked, fire linked, crew, pilot and shoot, fly and fire]
  - id: riders
    name: Shooting at a rider
    wording: Someone in or on a vehicle has the cover that the vehicle lists.
    keywords: [shoot the driver, passenger, shoot from a speeder, shoot the rider]
  - id: fire-arcs
    name: Fire arcs
    wording: >-
      A craft has four arcs: front, back, left and right. A weapon fires only into the arcs that it
      lists, and a turret fires into all of them.
    keywords: [arc, facing, rear, aft, shoot behind us, which guns bear]
  - id: dodging-in-a-craft
    name: Dodging in a craft
    wording: >-
      The pilot rolls the craft's skill and adds its manoeuvrability. A normal dodge replaces the
      difficulty. A full dodge adds to it, but the pilot may do nothing else, not even move.
    keywords: [evade, evasive action, jink, dodge in a ship, dodge in a speeder, starship dodge,
      vehicle dodge, swerve so they miss]
  - id: raising-shields
    name: Raising shields
    wording: >-
      Raising shields is a reaction. Roll starship shields, capital ship shields or Mechanical.
      Share the shield dice among the arcs that you cover, where they add to the hull against a hit.
    keywords: [shields, deflector shields, angle the deflectors, move shields, shield arcs, shields up,
      put shields to the rear, front shields]
  - id: how-long-shields-hold
    name: How long shields hold
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Raised shields hold until the round ends. Pips may be shared out as well as dice, and any pip
      counts as shields left. Dice that are lost come first from the arc that was hit.
    reason: >-
      A reaction lasts for the round. The book speaks only of whole dice, although many ships have
      pips.
    on_screen: no
  - id: shields-and-missiles
    name: Shields against missiles
    status: ruling
    source: base-odds
    page: ""
    wording: Shields help against missiles and torpedoes too.
    reason: Page 452 says so, and page 420 says otherwise.
    other_reading: They help only against energy weapons.
    on_screen: no
  - id: aiming-at-a-part
    name: Aiming at part of a craft
    wording: >-
      As an option, a gunner may add dice to the difficulty to hit one part. It can't be done
      against a craft of a smaller scale than the weapon.
    keywords: [target the engines, aimed shot, subsystem, shoot out the engines, shoot off a turret,
      cripple a ship]
