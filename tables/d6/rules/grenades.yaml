source: reup-transcribed
status: recovered
page: 94
shown_on: d6/grenades
rows:
  - id: throwing-a-grenade
    name: Throwing a grenade
    wording: >-
      Roll the grenade skill, or Dexterity, to land it on a spot. The range sets the difficulty.
      Throwing blind, as over a wall, adds {blind_least} to {blind_most}.
    numbers: {blind_least: 5, blind_most: 10}
    keywords: [grenade, lob, toss, chuck a grenade, throw a detonator]
  - id: blast
    name: The blast
    wording: >-
      A blast lists a damage code and a radius for each ring. Everyone within it takes the damage of
      the ring that they stand in.
    keywords: [blast radius, explosion, area of effect, splash damage, caught in the blast,
      how big is the explosion]
  - id: whole-metres
    name: Between two rings of a blast
    status: ruling
    source: base-odds
    page: ""
    wording: A distance from the blast is rounded down to whole metres.
    reason: The book's example puts “less than three” metres in a ring that ends at two.
    on_screen: no
  - id: blast-damage
    name: Damage from a blast
    status: ruling
    source: base-odds
    page: ""
    wording: Each victim has a damage roll of their own. Grenades do physical damage, unless they list another kind.
    reason: The book says neither. With one roll for all, a single Wild Die would decide for everybody.
    on_screen: no
  - id: scatter
    name: Scatter
    wording: >-
      A throw that misses lands somewhere else. Roll {direction}D for the direction, and the range's
      dice for the metres.
    numbers: {direction: 1}
    limits: {direction: 1-1}
    keywords: [deviation, missed throw, grenade miss, where the grenade lands, bounce]
  - id: scatter-directions
    name: The directions of a scatter
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The directions of a scatter are evenly spaced, clockwise from straight on. Scatter dice have
      no Wild Die.
    reason: >-
      The book's diagram is missing from our sources. Its example shows only that a 4 is straight
      back towards the thrower.
    on_screen: no
  - id: dodging-a-grenade
    name: Dodging a grenade
    wording: >-
      If your dodge beats the thrower's total, you drop flat and take nothing. On a tie you are hit.
      A dodge never changes where the grenade lands.
    keywords: [dive for cover, jump clear of a grenade, dive away]
  - id: dodging-a-blast
    name: Full dodges and stray grenades
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      You dodge a grenade in the same way if it has scattered. A full dodge adds the throw's
      difficulty to your total. A dodge that you have already made this round stands.
    reason: The book describes only a normal dodge, made against a throw that lands true.
    on_screen: no
  - id: fuses
    name: Fuses
    wording: >-
      A contact fuse goes off on landing. A timer of less than a round goes off at the end of that
      round. With time left, a grenade can be picked up and thrown on.
    keywords: [timer, throw it back, cook, kick a grenade away, catch a grenade, delay]
    on_screen: no
