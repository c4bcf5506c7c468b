source: narrative-data
status: recovered
shown_on: snap-roll/manoeuvres
rows:
  - id: accelerate
    name: Accelerate or Decelerate
    wording: The pilot changes speed by {change}, anywhere between a standstill and top speed.
    numbers: {change: 1}
    limits: {change: 1-10}
    keywords: [speed up, slow down, brake, go faster, change speed, stop the ship]
  - id: punch-it
    name: Punch It
    wording: >-
      The pilot goes straight to top speed, for {system_strain} system strain for each point of
      speed gained. It needs silhouette {most_silhouette} or less.
    numbers: {system_strain: 1, most_silhouette: 4}
    terms: [Punch It]
    keywords: [full throttle, straight to top speed, maximum speed, floor it]
  - id: fly-drive
    name: Fly or Drive
    wording: >-
      At speed {speed} or more, the pilot changes the range. Moving within close range takes
      {within_close} manoeuvre. Any step of one band that the table of moves leaves out takes
      {other_step}.
    numbers: {speed: 1, within_close: 1, other_step: 2}
    limits: {within_close: 1-10, other_step: 1-10}
    keywords: [move, close in, flee, run away, get closer, change range band, close the distance]
  - id: long-moves
    name: A move over two turns
    source: base-odds
    status: ruling
    wording: A move that takes several manoeuvres may be paid for over more than one turn.
    reason: A large craft gets one manoeuvre a round, and could otherwise never make it.
    on_screen: no
  - id: evasive-maneuvers
    name: Evasive Maneuvers
    source: edge-of-the-empire
    page: 233
    wording: >-
      Until the pilot's next turn ends, attacks on the craft and by it take {upgrades} upgrade to
      their difficulty. It needs silhouette {most_silhouette} or less, and speed {speed} or more.
    numbers: {upgrades: 1, most_silhouette: 4, speed: 3}
    limits: {upgrades: 0-5}
    terms: [Evasive Maneuvers]
    keywords: [evade, evasive manoeuvres, jink, harder to hit, fly defensively]
  - id: stay-on-target
    name: Stay on Target
    source: edge-of-the-empire
    page: 233
    wording: >-
      Until the pilot's next turn ends, attacks by the craft and on it take {upgrades} upgrade to the
      attacker's own dice. It needs silhouette {most_silhouette} or less, and speed {speed} or more.
    numbers: {upgrades: 1, most_silhouette: 4, speed: 3}
    limits: {upgrades: 0-5}
    terms: [Stay on Target]
    keywords: [attack run, fly straight]
  - id: stay-on-target-ends
    name: When Stay on Target ends
    source: base-odds
    status: ruling
    wording: Both halves of Stay on Target end together, with the pilot's next turn.
    reason: For attacks on the craft the book says the pilot's next round, which we take for a slip.
    on_screen: no
  - id: keeping-it-up
    name: Speed, and repeating them
    source: base-odds
    status: ruling
    wording: >-
      The speed that Evasive Maneuvers and Stay on Target need is the current speed, tested only
      when you start. Repeating either one renews it and doesn't stack, and both may run together.
    reason: Our sources are silent on all but the current speed.
    on_screen: no
  - id: angle-shields
    name: Angle Deflector Shields
    wording: >-
      Anyone aboard moves {moves} point of defence to another zone. No zone's defence may pass
      {most}.
    numbers: {moves: 1, most: 4}
    limits: {moves: 1-10}
    keywords: [double front, angle the deflectors, move shields, shields to the rear, shift defence]
  - id: angled-until
    name: How long shields stay angled
    source: base-odds
    status: ruling
    wording: The defence stays where it was put until someone moves it again.
    reason: Our sources give it no end.
    on_screen: no
  - id: aim
    name: Aim
    source: narrative-fan-pages
    wording: >-
      Your next attack gains {boost} blue Boost die, or {boost_twice} if you aim twice running. A
      called shot takes {setback} black Setback dice instead, or {setback_twice} if you aim twice.
      Any other manoeuvre or action ends your aim, and so does damage.
    numbers: {boost: 1, boost_twice: 2, setback: 2, setback_twice: 1}
    limits: {boost: 0-5, boost_twice: 0-5, setback: 0-5, setback_twice: 0-5}
    keywords: [called shot, aiming]
  - id: gunners-aim
    name: A gunner's aim
    source: base-odds
    status: ruling
    wording: A gunner's aim survives the pilot's flying, and ends when the craft takes hull trauma.
    reason: On foot, moving or damage past soak ends it. A gunner stays put, and armour stands for soak.
    on_screen: no
