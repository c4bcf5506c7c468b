source: reup-transcribed
status: recovered
page: 109–118
shown_on: d6/movement
rows:
  - id: moving
    name: Moving
    wording: >-
      Moving is an action, once a round. On foot, roll running or Dexterity. In a craft, roll its
      operation or piloting skill, or Mechanical, and add its manoeuvrability. The terrain and your
      speed set the difficulty.
    keywords: [running, driving, piloting roll, flying, maneuverability, drive a vehicle, fly a ship,
      how far you can move, how many metres, walk, rough ground]
  - id: four-speeds
    name: The four speeds
    wording: >-
      Choose a speed, and cover anything from half to all of its distance. That distance is a
      multiple of your Move, in metres a round, or of a starship's Space, in space units. Half a
      starship's Space is rounded up.
    keywords: [how far can I move, how fast, how far can I run]
  - id: all-out
    name: Going all-out
    wording: At all-out speed you may do nothing else that round, not even dodge.
    keywords: [sprint, flat out, full throttle, top speed, floor it, run flat out]
  - id: changing-speed
    name: Changing speed
    wording: Speed changes by at most {craft} step a round in a craft, and {foot} steps on foot.
    numbers: {craft: 1, foot: 2}
    limits: {craft: 1-4, foot: 1-4}
    keywords: [accelerate, brake, slow down]
  - id: standing-still
    name: Stopping and not moving
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Standing still is one step below cautious speed. A craft that makes no move in a round covers
      no ground, and drops one step.
    reason: >-
      The book forbids movement during a full dodge, and doesn't say what becomes of the craft's
      speed.
    on_screen: no
  - id: stunts
    name: Stunts
    wording: >-
      A stunt, such as a hard turn or a dive through a gap, adds to the difficulty of the move.
    keywords: [bootlegger turn, hard turn, sharp turn, loop, fancy flying, spin round]
    on_screen: no
  - id: stunts-are-rolled
    name: A stunt on easy ground
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A stunt is always rolled, and makes the move an action. Where the speed needs no roll, start
      from the terrain's own difficulty.
    reason: The book adds a stunt to a difficulty, and gives none for the moves that need no roll.
    on_screen: no
  - id: failed-move
    name: Failing a move
    wording: >-
      The more you miss the difficulty by, the worse it goes: you slip, you fall or spin, or you
      crash.
    keywords: [lose control, spin out, trip, stumble, fail a piloting roll, fly through asteroids,
      fall over, skid, botch a piloting roll]
    on_screen: no
  - id: move-without-dice
    name: A move with too few dice
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      If you have too few dice to roll for a move, it counts as a total of 0.
    reason: Such an attempt fails, and the table needs to know by how much.
    on_screen: no
  - id: distance-after-a-crash
    name: How far a crash gets you
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A move that ends in a crash covers a quarter of its distance. A starship rounds any part of a
      move up.
    reason: >-
      The book gives no distance for most crashes, so we use that of the last row that has one.
    on_screen: no
  - id: spinning
    name: While a craft spins
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The pilot of a spinning craft can neither move nor dodge. Its weapons and shields still work.
    reason: The book says only that the craft is out of control.
    on_screen: no
  - id: chases
    name: Running a chase
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Keep one number: the distance between pursuer and pursued. The pursued's move adds to it, and
      the pursuer's move takes from it. It sets the range of every shot.
    keywords: [chase, pursuit, flee, escape, outrun]
    reason: >-
      The book has each side move in its turn. One distance is the least that a table must track
      without a map.
