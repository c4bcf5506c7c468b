source: reup
status: stated
shown_on: d6/attacks
rows:
  - id: attack-modifiers
    name: Modifiers for all attacks
    source: reup-transcribed
    status: recovered
    wording: Roll the listed dice, and add them to the attack's difficulty or take them from it.
    keywords: [gravity, blind, from behind, to hit]
    on_screen: no
  - id: modifiers-on-top
    name: Modifiers and reactions
    status: ruling
    source: base-odds
    wording: Modifiers go on top of whichever difficulty stands, the range's or a reaction's.
    reason: The book doesn't say. Otherwise a dodge would wipe out the dodger's own cover.
  - id: modifiers-cancel
    name: Dice for and against
    status: ruling
    source: base-odds
    wording: >-
      Modifier dice for and against cancel before they are rolled, and may take a difficulty below
      nothing. Solid cover's dice are rolled apart.
    reason: >-
      The book doesn't say how to roll a mixture. Cancelling is the quickest way, but only the
      cover's own dice can show that a shot hit the cover.
    on_screen: no
  - id: cover
    name: Cover
    source: reup-transcribed
    status: recovered
    wording: >-
      Smoke, darkness and hiding each add dice to the difficulty, and they add up. A shot that
      fails only by the cover's dice hits the cover. A wholly hidden target can't be hit directly.
    keywords: [concealment, smoke, darkness, full cover]
  - id: solid-cover
    name: Which cover can be hit
    status: ruling
    source: base-odds
    wording: Only something solid is hit in the target's place. A shot lost in smoke or darkness just misses.
    reason: The book counts smoke and darkness as cover, but there is nothing in them to hit.
    on_screen: no
  - id: prone-and-crouching
    name: Prone and crouching
    wording: >-
      A low target is harder to hit, unless prone and close. Crouching halves your Move or running
      roll. Dropping or rising by choice can be free, but rising after a knockdown is an action.
    terms: [prone]
    keywords: [crouch, kneel, stand up, get up]
  - id: prone-in-melee
    name: A prone target within reach
    status: ruling
    source: base-odds
    wording: Brawling and melee count as point-blank against a prone target.
    reason: The book lists only the ranges, and arm's reach is the nearest of them.
    on_screen: no
