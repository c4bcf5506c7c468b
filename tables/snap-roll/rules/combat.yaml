source: narrative-data
status: recovered
shown_on: snap-roll/combat
rows:
  - id: gunnery
    name: A Gunnery check
    wording: >-
      The difference in silhouette sets the purple dice. Each point of the target's defence adds a
      black die. At silhouette {picks_zone} or less, the defender picks the zone.
    numbers: {picks_zone: 4}
    terms: [Gunnery check]
    keywords: [shoot, attack, defense, shields, to hit, silhouette]
  - id: vehicle-damage
    name: Damage to a vehicle
    wording: >-
      A hit does the weapon's damage plus net Successes, less armour, as hull trauma. One point at
      this scale is {personal} at personal scale.
    numbers: {personal: 10}
    limits: {personal: 1-1000}
    terms: [hull trauma]
    keywords: [damage, armor, planetary scale]
  - id: thresholds
    name: Hull and system strain
    wording: A craft is out of the fight when its hull trauma or its system strain exceeds the threshold.
    terms: [system strain]
    keywords: [disabled, destroyed, HT, SS]
  - id: linked
    name: Linked
    wording: >-
      {advantage} Advantage, or a Triumph, buys another hit of the same damage, up to the Linked
      rating.
    numbers: {advantage: 2}
    limits: {advantage: 1-10}
    terms: [Linked]
    keywords: [twin, quad, extra hits]
  - id: personal-weapons
    name: A personal weapon against a craft
    source: base-odds
    status: ruling
    wording: >-
      Convert the hit's damage to the craft's scale, and round it down. Then take off whatever
      armour is left after Breach. What remains is hull trauma.
    reason: Hull trauma is counted in whole points. Some tables let a fraction count.
    keywords: [personal scale, blaster against a ship, lightsaber against a vehicle]
  - id: piloting-check
    name: Piloting and Handling
    source: edge-of-the-empire
    page: 224
    wording: >-
      Add a blue die to every Piloting check for each point of the craft's Handling. If its
      Handling is negative, add that many black dice instead.
    keywords: [handling, piloting check, fly]
  - id: hazards
    name: Flying through a hazard
    source: edge-of-the-empire
    page: 240
    wording: >-
      Compare the craft's current speed with its silhouette divided by {divisor}, rounded up. The
      higher is the difficulty, and the lower is how many times it is upgraded.
    numbers: {divisor: 2}
    limits: {divisor: 1-10}
    keywords: [asteroid field, terrain, obstacle]
  - id: armour-each-hit
    name: Linked and armour
    source: base-odds
    status: ruling
    wording: Armour comes off each Linked hit.
    reason: Our sources don't say, and each is a hit of its own.
  - id: breach
    name: Breach
    wording: The weapon ignores as much armour as its Breach rating.
    terms: [Breach]
  - id: ion
    name: Ion
    wording: What gets past armour is system strain, and not hull trauma.
  - id: slow-firing
    name: Slow-Firing
    wording: The weapon waits as many rounds between shots as its rating.
    terms: [Slow-Firing]
  - id: evasive-maneuvers
    name: Evasive Maneuvers
    wording: >-
      Attacks on the craft, and by it, take {upgrades} upgrade to their difficulty. It needs
      silhouette {most_silhouette} or less, and speed {speed} or more.
    numbers: {upgrades: 1, most_silhouette: 4, speed: 3}
    limits: {upgrades: 0-5}
    terms: [Evasive Maneuvers]
    keywords: [evade, evasive manoeuvres]
  - id: gain-the-advantage
    name: Gain the Advantage
    wording: >-
      Make a Piloting check, with Handling as blue dice, or black if it is negative. If you succeed,
      until the next round ends you ignore both craft's Evasive Maneuvers and pick the zone. It needs
      silhouette {most_silhouette} or less, and speed {speed} or more.
    numbers: {most_silhouette: 4, speed: 4}
    terms: [Gain the Advantage]
    keywords: [GtA, tailing, on his six]
  - id: advantage-difficulty
    name: Difficulty of Gain the Advantage
    wording: >-
      To Gain the Advantage, roll {faster} purple if you are faster, {equal} at equal speed,
      {one_slower} if you are one slower, and {slower} if slower still. Only one fan summary gives
      these.
    numbers: {faster: 1, equal: 2, one_slower: 3, slower: 4}
  - id: damage-control
    name: Damage Control
    wording: >-
      A crew member, or an astromech with {astromech_dice} yellow dice, mends {mends} system strain
      on a success. We found no table of its difficulty.
    other_reading: it mends that much for each Success.
    numbers: {astromech_dice: 2, mends: 1}
    terms: [Damage Control]
    keywords: [repair, astromech, R2]
  - id: minion-groups
    name: Minion groups
    wording: >-
      Minion craft pool their hull thresholds, and lose one craft each time its share is exceeded.
      The group makes one attack a turn, with a rank for each craft after the first, up to
      {most_ranks}.
    numbers: {most_ranks: 5}
    limits: {most_ranks: 0-11}
    terms: [minion group]
    keywords: [squadron, horde, swarm, mooks]
