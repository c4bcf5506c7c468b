source: eote-srd
status: recovered
shown_on: snap-roll/thresholds
rows:
  - id: past-the-hull
    name: Past the hull threshold
    wording: >-
      An unimportant craft of silhouette {most_silhouette} or less blows up, or is disabled if the
      gamemaster prefers. A larger one, or any with a PC aboard, takes a Critical Hit and drifts, shut
      down.
    numbers: {most_silhouette: 3}
    keywords: [destroyed, adrift, blown up, shot down, out of hull points, no hull left,
      over the hull threshold, ship explodes, eject]
  - id: threshold-critical
    name: The Critical Hit for passing the threshold
    source: base-odds
    status: ruling
    wording: The Critical Hit for passing the threshold comes on top of any that the attacker buys.
    reason: It comes from the threshold, and not from the hit.
    on_screen: no
  - id: revival
    name: Reviving a disabled craft
    source: edge-of-the-empire
    page: 243
    wording: >-
      A Mechanics check against {difficulty} Difficulty dice restarts a disabled craft. Its hull
      trauma becomes {below} less than its threshold, with speed {speed}, Handling −{poor_handling}
      and no weapons. Any more hull trauma then brings a Critical Hit at +{critical}.
    numbers: {difficulty: 3, below: 1, speed: 1, poor_handling: 3, critical: 30}
    limits: {difficulty: 0-10, speed: 0-10, poor_handling: 0-10}
    keywords: [restart, limp home]
  - id: past-the-strain
    name: Past the system strain threshold
    wording: >-
      A craft of any size is helpless until it is repaired. It has no weapons and no defence, and from
      the next round no speed.
    keywords: [helpless, ionized, overloaded, too much system strain, over the strain limit, shut down,
      dead in space]
  - id: working-again
    name: When it works again
    source: base-odds
    status: ruling
    wording: A helpless craft works again as soon as its system strain is no longer past the threshold.
    reason: A wounded character recovers in the same way.
  - id: craft-against-people
    name: A craft's weapon against a person
    wording: A planetary weapon adds {injury} to the roll for a person's Critical Injury.
    numbers: {injury: 50}
    keywords: [strafe troops, shoot a person with a ship's gun, times ten]
