source: narrative-data
status: recovered
shown_on: snap-roll/actions
rows:
  - id: attack
    name: Attack
    wording: >-
      Make a Gunnery check with one weapon that reaches the target. Each weapon fires only once a
      round, whoever is at it.
    keywords: [fire, turret, gunner, fire the guns, shoot twice]
  - id: gain-the-advantage
    name: Gain the Advantage
    source: edge-of-the-empire
    page: 234
    wording: >-
      The pilot makes a Piloting check against one craft. On a success, until the next round ends, all
      aboard who attack it ignore both craft's Evasive Maneuvers and pick the zone. It needs
      silhouette {most_silhouette} or less, and speed {speed} or more.
    numbers: {most_silhouette: 4, speed: 4}
    terms: [Gain the Advantage]
    keywords: [GtA, tailing, on his six, get behind him, get on his tail, outfly, pick which side I hit]
  - id: advantage-difficulty
    name: Difficulty of Gain the Advantage
    source: unholy-cow
    wording: >-
      To Gain the Advantage, roll {faster} Difficulty die if your craft is faster, {equal} at equal
      speed, {one_slower} if it is one point slower, and {slower} if it is slower still.
    numbers: {faster: 1, equal: 2, one_slower: 3, slower: 4}
  - id: turning-the-tables
    name: Shaking off a foe
    wording: >-
      The foe may cancel your advantage with the same action. That check takes {harder} more
      Difficulty die for each time that either of you has succeeded against the other.
    numbers: {harder: 1}
    limits: {harder: 0-5}
    keywords: [get him off my tail, shake a tail, he is on my tail, cancel Gain the Advantage]
  - id: advantage-changes-hands
    name: Who then has the advantage
    source: base-odds
    status: ruling
    wording: A pilot who cancels a foe's advantage then holds it over them.
    reason: It is the same action, and one fan's cheat sheet reads it this way.
    on_screen: no
  - id: damage-control
    name: Damage Control
    wording: >-
      Anyone aboard makes a Mechanics check, and an astromech rolls {astromech_dice} yellow
      Proficiency dice for it. A success mends {mends} system strain, and you may try every turn.
    other_reading: it mends that much for each Success.
    numbers: {astromech_dice: 2, mends: 1}
    terms: [Damage Control]
    keywords: [repair, repairs, astromech, R2, Mechanics, fix the ship, recover system strain,
      remove strain]
  - id: repair-difficulty
    name: Difficulty of Damage Control
    source: unholy-cow
    wording: >-
      Roll {light} Difficulty die while the damage is below half its threshold, {heavy} once it
      reaches half, and {over} once it is above the threshold.
    numbers: {light: 1, heavy: 2, over: 3}
  - id: strain-a-check
    name: How much system strain is mended
    source: base-odds
    status: ruling
    wording: More Successes mend no more system strain.
    reason: Two fan sources read it this way, and two others give a point for each Success.
    on_screen: no
  - id: hull-repair
    name: Mending the hull
    source: edge-of-the-empire
    page: 234
    wording: >-
      Once an encounter, if the gamemaster allows, Damage Control mends {mends} hull trauma for each
      Success instead.
    numbers: {mends: 1}
    keywords: [fix the hull, patch the hull, repair hull trauma]
  - id: one-hull-repair
    name: One hull repair for each craft
    source: base-odds
    status: ruling
    wording: The one hull repair is the craft's and not each character's, and only a success uses it up.
    reason: It stands for what can be done without a yard.
    on_screen: no
  - id: critical-repair
    name: Mending a Critical Hit
    source: edge-of-the-empire
    page: 234
    wording: Damage Control can also mend one Critical Hit, with any number of tries.
    keywords: [fix a critical hit, remove a crit]
  - id: between-fights
    name: Repairs between fights
    source: base-odds
    status: ruling
    wording: >-
      With time for any number of tries, the crew mend all system strain and each Critical Hit, and
      revive a craft that is adrift. They may patch the hull once between two fights. The rest of the
      hull, a destroyed component and a revived craft's limp need a yard, at the gamemaster's price.
      A Critical Hit that couldn't be mended in its own fight can be in a later one.
    reason: Our sources limit only the hull repair, to once an encounter, and have no rules for yards.
    keywords: [repair between fights, after the fight, lasting damage]
  - id: crew-actions
    name: Crew actions
    wording: >-
      Anyone aboard may take one of these as their action. An extra Success is any after the first.
    keywords: [engineer, passenger, what can I do, not the pilot, help the pilot, jobs for the crew,
      nothing to do, what can the mechanic do, what can the co-pilot do]
  - id: jamming-ends
    name: How long jamming lasts
    source: base-odds
    status: ruling
    wording: Jamming lasts until the jammer's next turn starts.
    reason: Our sources give it no end, and the other crew actions end then.
    on_screen: no
  - id: slicing-and-spoofing
    name: Slicing and spoofing
    source: base-odds
    status: ruling
    wording: For what Advantage buys when slicing or spoofing, we follow the OggDude data set.
    reason: >-
      Unholy Cow has a lower price for the slicer's system strain, and has extra Successes improve
      spoofing. OggDude keeps closer to the book wherever we could check both.
    on_screen: no
