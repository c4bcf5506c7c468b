source: snap-roll-post
status: stated
shown_on: snap-roll/rule
rows:
  - id: who-may-roll
    name: Who may Snap Roll
    wording: >-
      Only the pilot may Snap Roll, in a craft of silhouette {least_silhouette} to {most_silhouette}
      that is moving at speed {speed} or more.
    numbers: {least_silhouette: 1, most_silhouette: 4, speed: 2}
    keywords: [who can snap roll, requirements, big ship, freighter, minimum speed, largest silhouette,
      how fast to Snap Roll, too slow to Snap Roll]
  - id: when-to-roll
    name: When to Snap Roll
    wording: >-
      You may Snap Roll when a Gunnery check hits your craft. It is an out-of-turn incidental, so it
      takes no action.
    keywords: [before or after damage, declare a Snap Roll]
  - id: snap-roll
    name: The Snap Roll
    wording: >-
      Cut a hit's damage by your craft's Handling plus your ranks in Piloting (Planetary or Space,
      as fits the craft).
    terms: [Snap Roll]
    keywords: [snaproll, dodge, damage reduction, parry, cut, how much damage a Snap Roll stops,
      reduce a hit, turn damage into strain, Handling and the Snap Roll]
  - id: price
    name: The price of a Snap Roll
    wording: >-
      The craft takes {system_strain} system strain, ignoring armour. The pilot takes {strain}
      strain, ignoring soak.
    numbers: {system_strain: 3, strain: 3}
    limits: {system_strain: 1-40, strain: 0-40}
    keywords: [cost, what a Snap Roll costs, pilot strain, strain for a roll]
  - id: flight-suit
    name: Flight suits
    wording: >-
      In a flight suit that lessens strain from the craft's Critical Hits, a Snap Roll costs you
      {strain} strain. The craft still pays in full.
    numbers: {strain: 1}
    limits: {strain: 0-40}
    keywords: [g-suit, g-forces]
  - id: listed-suits
    name: Which suits count
    source: narrative-data
    status: recovered
    wording: The A/KT Wing Commander and Shockrider suits both count as such flight suits.
    on_screen: no
  - id: secured-droid
    name: Droids
    wording: >-
      A droid at a station, in a socket or otherwise secured takes no strain from a Snap Roll. The
      craft still pays in full.
    keywords: [astromech, R2]
  - id: no-minions
    name: Minions can't Snap Roll
    wording: Minions can't take strain by choice, so they never Snap Roll. Rivals and nemeses can.
    keywords: [can TIEs Snap Roll, can enemies Snap Roll]
  - id: free-roll
    name: A free Snap Roll (optional)
    wording: >-
      The target may spend a Despair from the attack roll to make a Snap Roll that costs no system
      strain and no strain.
    keywords: [is a Snap Roll an action]
  - id: shaken-crew
    name: Everyone aboard pays (optional)
    wording: >-
      The attacker may spend {advantage} Advantage or a Triumph to give the Snap Roll's strain to
      everyone aboard.
    numbers: {advantage: 3}
    keywords: [passengers, crew strain]
  - id: pinned
    name: No room to Snap Roll (optional)
    wording: >-
      The attacker may spend a Triumph from Gain the Advantage. The target then can't Snap Roll
      until the attacker's next turn ends.
  - id: hardy-species
    name: Hardy species (withdrawn)
    wording: >-
      Species that are very hardy, or that survive vacuum, took less strain or none. The author
      withdrew this on 3 February 2015, as too troublesome. Use it with caution.
    on_screen: no
    keywords: [alien pilot]
  - id: barrel-roll
    name: Barrel Roll
    source: narrative-data
    status: recovered
    page: 37 (Rise of the Separatists)
    wording: >-
      This later, official talent costs {system_strain} system strain, and cuts one hit of an attack
      by your ranks in Piloting alone. It needs silhouette {most_silhouette} or less.
    numbers: {system_strain: 3, most_silhouette: 3}
    limits: {system_strain: 1-40}
    terms: [Barrel Roll]
    on_screen: no
  - id: verdicts
    name: The author's verdicts
    shown_on: snap-roll/vehicles
    wording: >-
      The Snap Roll's author judges each craft as flown by a starting character or a similar rival,
      who has {ranks} ranks in Piloting, no other strain and no repairs.
    numbers: {ranks: 2}
    limits: {ranks: 0-5}
    on_screen: no
