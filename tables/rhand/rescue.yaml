# The book's example, step by step. `rolls` are Derek's, and `guard_rolls` has one for each phase.
source: morningstar
status: stated
hexes: 18
guard_level: 1
infiltration: 1
guard_feat: spot-moving
rows:
  - id: look
    name: Look round the corner
    story: Derek keeps still, and peers round the corner at the guard.
    guard_feat: spot-still
    guard_rolls: [68]
  - id: cross
    name: Cross the street
    story: He crosses the street at Combat Speed. That needs no roll of his own, but now he is moving.
    guard_rolls: [39, 56]
  - id: climb
    name: Climb the wall
    story: He free-climbs the stone wall to the upper floor.
    feat: stone-wall
    level: 3
    rolls: [14, 7]
    guard_rolls: [49, 57]
  - id: throw
    name: Throw the hook
    story: >-
      In through the window, he frees Val. When she tells him how many bandits there are, he decides
      to run, and throws a grappling hook into a tree across the street.
    feat: grappling-hook
    level: 3
    rolls: [60]
    guard_rolls: [85]
  - id: swing
    name: Swing down
    story: Holding Val, he swings down on the rope. The guard's roll comes as they land.
    feat: rope-swing
    level: 3
    guard_rolls: [12]
