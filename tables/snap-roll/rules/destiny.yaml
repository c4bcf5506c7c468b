source: narrative-fan-pages
status: recovered
shown_on: snap-roll/destiny
rows:
  - id: destiny-pool
    name: The Destiny pool
    wording: >-
      At the start of a session, each player rolls a Force die. The light and dark points that come up
      make the pool.
    keywords: [Force die, light side, dark side, start of the session, roll for destiny]
  - id: destiny-points
    name: Spending a Destiny Point
    source: edge-of-the-empire
    page: 27
    wording: >-
      Players spend light points, and the gamemaster dark ones. A point gives {upgrades} upgrade to
      your own check, or to the difficulty of a foe's, and then changes side.
    numbers: {upgrades: 1}
    limits: {upgrades: 0-5}
    terms: [Destiny Point]
    keywords: [flip a point, destiny, spend a light side point, flip a token]
  - id: destiny-limit
    name: How many on one check
    source: base-odds
    status: ruling
    wording: Each side may spend one point on a check. Turn the points over after the roll.
    reason: >-
      One fan page allows one point a check, and another one from each side. Turning them over
      afterwards stops a point from being spent straight back.
