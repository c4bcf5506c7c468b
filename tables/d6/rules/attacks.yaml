source: reup
status: stated
shown_on: d6/attacks
rows:
  - id: attack-modifiers
    name: Modifiers for all attacks
    source: reup-transcribed
    status: recovered
    wording: Roll the listed dice, and add them to the attack's difficulty or take them from it.
    keywords: [gravity, blind, from behind, to-hit modifiers, shoot someone in the back, flank, zero g,
      can't see the target]
    on_screen: no
  - id: modifiers-on-top
    name: Modifiers and reactions
    status: ruling
    source: base-odds
    wording: >-
      Modifiers are added to the difficulty, whether the range or the target's reaction sets it.
    reason: The book doesn't say. Otherwise a dodge would wipe out the dodger's own cover.
  - id: modifiers-cancel
    name: Modifier dice for and against
    status: ruling
    source: base-odds
    wording: >-
      Modifier dice for and against cancel before they are rolled, and may take a difficulty below
      zero. The dice for solid cover are rolled separately.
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
    keywords: [concealment, smoke, darkness, full cover, hide behind, behind something, take cover,
      fight in the dark, shoot through smoke, peek round a corner, poor visibility, flip a table]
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
      A crouching or prone target is harder to hit, except that a prone one is easier at point-blank
      or short range. Crouching halves your Move or running roll. Dropping or rising by choice can
      be free, but rising after a knockdown is an action.
    terms: [prone]
    keywords: [crouch, kneel, stand up, get up, lying down, on the ground, hit the deck, crawl, lie flat,
      shoot someone who is down]
  - id: prone-in-melee
    name: A prone target within reach
    status: ruling
    source: base-odds
    wording: Brawling and melee count as point-blank against a prone target.
    reason: The book lists only the ranges, and arm's reach is the nearest of them.
    on_screen: no
  - id: making-an-attack
    name: Making an attack
    wording: >-
      Roll your skill against the range's difficulty, or against the target's reaction. A tie hits.
      After a hit, roll damage.
    source: reup-transcribed
    status: recovered
    keywords: [attack, shoot, to hit, attack roll, what do I need to hit, swing a sword]
    on_screen: no
  - id: range-from-difficulty
    name: A difficulty without a distance
    status: ruling
    source: base-odds
    wording: >-
      If you give a shot's difficulty and no distance, we assume the range that has that difficulty.
      A weapon's own penalty at that range is added if you named a band, such as Difficult, but not
      if you gave a number.
    reason: >-
      A prone target's modifier and a carbine's penalty depend on the range, and each range has a band
      of its own. A number may have the penalty in it already.
    on_screen: no
  - id: several-shots
    name: Several attacks on one target
    status: ruling
    source: base-odds
    wording: >-
      All your attacks face one reaction roll and the same posture. Modifier dice are rolled for
      each, and injuries and stuns add up in order. Character Points and a trick go on the first.
    reason: The book gives one reaction roll a round, and doesn't say what changes between shots.
    on_screen: no
  - id: force-point-order
    name: Force Points and penalties
    status: ruling
    source: base-odds
    wording: >-
      A Force Point doubles your dice first, and penalties come off afterwards. Doubled Strength
      still can't pass a weapon's maximum damage.
    reason: The book doubles the character's codes, and neither a penalty nor a maximum is one of them.
    on_screen: no
  - id: wounds-and-damage
    name: Wounds and your own damage
    status: ruling
    source: base-odds
    wording: A wound penalty comes off your attack roll, but not off damage that uses your Strength.
    reason: The book spares damage the multiple-action penalty, and doesn't mention wounds.
    on_screen: no
  - id: multiple-weapons
    name: Multiple weapons
    wording: >-
      You may use two weapons in a round if each can be used in either hand alone, as knives and
      most pistols can. Each attack is an action.
    keywords: [dual wield, two weapons, akimbo, off hand, two guns, a gun in each hand, left hand,
      two pistols, two blades]
  - id: ready-a-weapon
    name: Readying a weapon
    wording: >-
      Drawing, unsheathing or reloading is one action for each item. It needs no roll, unless the
      gamemaster wants one under stress.
    keywords: [draw, reload, holster, ready, pull out a gun, swap weapons, change weapons, pick up a weapon]
  - id: unwieldy-weapon
    name: Unwieldy weapons
    wording: >-
      Add {difficulty} or more to the difficulty for a melee weapon over about {length} cm,
      something awkward to throw or grip, or unfamiliar technology.
    numbers: {difficulty: 5, length: 60}
    limits: {length: 0-1000}
    keywords: [improvised, awkward, heavy weapon, too heavy to swing, hit with a chair,
      weapon too big for me]
  - id: suppression-fire
    name: Suppression fire
    wording: >-
      Shoot to pin an enemy down instead of to hit. Each shot adds {shot} to the difficulty of
      their attacks. The gamemaster may let each burst from a repeating weapon raise it a whole band.
    numbers: {shot: 1}
    keywords: [covering fire, suppressive, pinned, autofire, keep their heads down, spray, pin them down]
  - id: suppression-burst
    name: Suppression by a burst
    status: ruling
    source: base-odds
    wording: >-
      A suppressing burst adds {burst} to the difficulty, in place of what its shots would add.
    numbers: {burst: 5}
    reason: The book raises the band and names no number. Most bands are this wide.
  - id: acrobatic-trick
    name: Acrobatic tricks
    wording: >-
      In brawling or melee, make a trick and an attack in one turn. If the trick beats its
      difficulty, add half the difference, rounded up, to that one attack's damage.
    keywords: [acrobatics, stunt, somersault, backflip, flip and attack, cartwheel, tumble]
  - id: trick-is-an-action
    name: What an acrobatic trick costs
    status: ruling
    source: base-odds
    wording: >-
      An acrobatic trick is an action of its own. If it fails, the attack goes ahead without a
      bonus.
    reason: It is a skill roll in the same turn, and the book names no price for failing it.
    on_screen: no
