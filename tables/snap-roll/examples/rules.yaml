source: base-odds
status: ruling
reason: An example of our own, made from the listed vehicles.
rows:
  - id: a-wing-slips-a-hit
    name: An A-wing slips a hit
    reason: The cut and the number of rolls are the author's. The hit is our own.
    calculator: snap-roll
    story: >-
      An A-wing is hit for {damage}, which would be {trauma_without} hull trauma, more than its
      threshold of {hull_threshold}. Its pilot has {piloting} ranks, and Handling {handling} makes
      the cut {reduction}. The craft takes only {trauma_with}, and pays {system_strain} system
      strain, while she takes {pilot_strain} strain. It can pay for {ship_rolls} rolls in all.
    inputs: {vehicle: a-wing, piloting: 2, damage: 9}
    expect: {reduction: 5, ship_rolls: 2}
  - id: three-linked-hits
    name: A burst from an Interceptor
    calculator: snap-roll
    story: >-
      An X-wing takes {hits} Linked hits of {damage}, which would be {trauma_without} hull trauma.
      Rolling against each brings that down to {trauma_with}, but costs {system_strain} system strain
      and leaves it {rolls_left} rolls. The calculator sets the three readings side by side.
    inputs: {vehicle: x-wing, damage: 7, hits: 3, linked: each}
  - id: pool-of-an-ace
    name: An ace's pool
    calculator: narrative-pool
    story: >-
      With Agility {characteristic} and {skill} ranks, take {characteristic} green dice and turn
      {skill} of them yellow. Against {difficulty} purple, that succeeds {success} of the time.
    inputs: {build: skill, characteristic: 4, skill: 2, difficulty: 2}
  - id: tie-at-an-x-wing
    name: A TIE pilot fires on an X-wing
    calculator: narrative-pool
    story: >-
      A lone minion has Agility {characteristic} and no ranks. The two craft are the same size, and
      the X-wing's shields add a black die. He hits {success} of the time.
    inputs: {build: gunnery, attacker: tie-fighter, target: x-wing, characteristic: 3, skill: 0}
