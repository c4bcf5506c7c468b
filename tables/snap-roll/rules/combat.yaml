source: narrative-data
status: recovered
shown_on: snap-roll/combat
rows:
  - id: gunnery
    name: A Gunnery check
    wording: >-
      The difference between the two craft's silhouettes sets the number of purple Difficulty dice.
      Each point of the target's defence adds a black Setback die. A target of silhouette
      {picks_zone} or less picks which of its zones is hit.
    numbers: {picks_zone: 4}
    terms: [Gunnery check]
    keywords: [shoot, attack, defense, shields, to hit, silhouette, how many purple dice,
      hit a smaller ship, hit a bigger ship, black dice from shields]
  - id: vehicle-damage
    name: Damage to a vehicle
    wording: >-
      A hit does the weapon's damage plus net Successes, less armour, as hull trauma. One point of a
      craft's damage is {personal} points at personal scale.
    numbers: {personal: 10}
    limits: {personal: 1-1000}
    terms: [hull trauma]
    keywords: [damage, armor, planetary scale, subtract armour, soak, how much damage gets through]
  - id: thresholds
    name: Hull and system strain
    wording: >-
      A craft stops fighting when its hull trauma or its system strain exceeds the threshold. It may
      blow up, drift or lie helpless.
    terms: [system strain]
    keywords: [disabled, HT, SS]
  - id: personal-weapons
    name: A personal weapon against a craft
    source: base-odds
    status: ruling
    wording: >-
      Convert the hit's damage to the craft's scale, and round it down. Then take off whatever
      armour is left after Breach. What remains is hull trauma, and a Critical Hit needs some.
    reason: Hull trauma is counted in whole points. Some tables let a fraction count.
    keywords: [personal scale, blaster against a ship, lightsaber against a vehicle]
  - id: piloting-check
    name: Piloting and Handling
    source: edge-of-the-empire
    page: 224
    wording: >-
      Add a blue Boost die to every Piloting check for each point of the craft's Handling. If its
      Handling is negative, add that many black Setback dice instead.
    keywords: [handling, piloting check, fly, fly through something, difficulty from speed and silhouette]
  - id: hazards
    name: Flying through a hazard
    source: edge-of-the-empire
    page: 240
    wording: >-
      Compare the craft's current speed with its silhouette divided by {divisor}, rounded up. The
      higher is the number of Difficulty dice, and the lower is how many times they are upgraded.
    numbers: {divisor: 2}
    limits: {divisor: 1-10}
    keywords: [asteroid field, terrain, obstacle, fly through asteroids, debris, canyon, nebula]
  - id: minion-groups
    name: Minion groups
    source: edge-of-the-empire
    page: 238
    wording: >-
      Minion craft add their hull thresholds together, and the group loses a craft each time its
      hull trauma exceeds another craft's share. The group shares its manoeuvres and one attack a
      turn, with a skill rank for each craft after the first, up to {most_ranks}.
    numbers: {most_ranks: 5}
    limits: {most_ranks: 0-11}
    terms: [minion group]
    keywords: [minions, squadron, horde, swarm, mooks, group of TIEs, kill a minion, flight of TIEs,
      group skill]
  - id: minion-strain
    name: Strain on minion craft
    source: base-odds
    status: ruling
    wording: >-
      A minion group rolls one initiative. It takes system strain as hull trauma, and never takes any by
      choice.
    reason: Minions on foot take strain as wounds, and never by choice.
  - id: adversary
    name: Adversary
    wording: >-
      Combat checks against a character take as many difficulty upgrades as their Adversary rating.
    terms: [Adversary]
    keywords: [nemesis, ace, boss, rival]
  - id: adversary-at-the-controls
    name: An Adversary at the controls
    source: base-odds
    status: ruling
    wording: Adversary also covers a craft that the character is piloting.
    other_reading: it covers only the person.
    reason: Otherwise it would do nothing in a dogfight.
