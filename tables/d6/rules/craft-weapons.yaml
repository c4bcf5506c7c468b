source: reup-transcribed
status: recovered
page: 133–141
shown_on: d6/craft-weapons
rows:
  - id: ion-cannons
    name: Ion cannons
    wording: >-
      An ion cannon ignores shields and does no lasting harm. Its damage is rolled against the hull
      alone, and ionizes the controls.
    keywords: [ion, disable]
  - id: controls-dead
    name: Dead controls
    status: ruling
    source: base-odds
    page: ""
    wording: Dead controls are frozen until they are repaired.
    reason: The book names this result and never defines it.
  - id: missiles
    name: Missiles, bombs and torpedoes
    wording: >-
      The faster a target is moving, the harder it is to hit with a missile, a bomb or a torpedo.
    keywords: [proton torpedo, concussion missile, torpedo, bomb, fire a torpedo, torpedo at a fast ship,
      missile lock]
  - id: target-speed
    name: A target's speed, for missiles
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Against a missile, a target's speed is the distance that it moves this round. If it has not
      yet moved, use the speed that it is going at.
    reason: >-
      The book's table could also mean the craft's listed speed, which would make a parked fighter
      hard to hit.
    on_screen: no
  - id: launching
    name: Launching drops the particle shields
    wording: >-
      A ship that launches a missile or a fighter drops its particle shields, and loses {dice}D of
      hull.
    numbers: {dice: 2}
    keywords: [particle shields]
  - id: how-long-a-launch-lasts
    name: How long particle shields stay down
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      After a launch, particle shields stay down until the ship next moves or fires, or the round
      ends.
    reason: The book doesn't say when they come back.
    on_screen: no
  - id: tractor-beams
    name: Tractor beams
    wording: >-
      A tractor beam hits as any weapon does, and captures a ship if its damage equals or beats the
      hull roll. A ship that gives in is drawn in {units} units a round. One that resists rolls
      again each round, and is free if its hull wins.
    numbers: {units: 5}
    keywords: [tractor, capture, break free, escape a tractor beam, break a tractor lock, pulled in,
      reeled in, caught in a tractor beam]
  - id: resisting-a-beam
    name: Resisting a beam
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The roll that captures a ship does nothing more, and shields don't help against any of these
      rolls. The Moves lost in later rounds don't add up: the worst result stands.
    reason: >-
      The book names only the hull, and gives its table for a ship that resists. Added up, two
      modest rolls could destroy the ship.
    on_screen: no
