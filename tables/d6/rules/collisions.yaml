source: reup-transcribed
status: recovered
page: 109–118
shown_on: d6/collisions
rows:
  - id: collisions
    name: Collisions
    wording: >-
      Your speed sets a collision's damage, and how badly you failed the move adds or takes away
      dice. If you hit another craft, so does the angle.
    keywords: [crash, crashing, wreck, hit a tree, collide, crash damage, crash into a wall,
      crash a speeder]
  - id: nothing-to-hit
    name: A crash with nothing to hit
    wording: >-
      A craft that would crash, but has nothing to hit, spins instead. After the worst failure, a
      vehicle still flips and takes the damage.
  - id: collision-scale
    name: Light collisions, and scale
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A collision that is reduced to less than one die does nothing. It is at the craft's own scale,
      unless what it hits has another. Shields don't help, and another craft
      that is hit takes the same dice.
    reason: The book says none of this. Shields are raised against attacks.
    on_screen: no
  - id: ramming
    name: Ramming
    wording: >-
      Ramming is an action on top of the move, and adds {harder} to the move's difficulty. If your
      roll reaches only the usual difficulty, you move but miss. The target may dodge. It takes the
      collision damage, and you take {less}D less.
    numbers: {harder: 10, less: 3}
    keywords: [ram, sideswipe, run over, ram a ship, ram a vehicle]
  - id: rolling-a-ram
    name: Rolling a ram
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A ram is always rolled. Where the speed needs no roll, start from the terrain's own
      difficulty. A normal dodge is a further number for the roll to reach, and a full one is added.
      Each craft takes its damage at the other's scale.
    reason: >-
      The book lets the target dodge without saying how, and gives no difficulty for a ram at an
      easy speed.
    on_screen: no
