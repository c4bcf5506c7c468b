source: reup
status: stated
shown_on: d6/combat-options
rows:
  - id: entangle
    name: Entangle
    wording: >-
      A net or line does no damage, but its victim can do nothing except try to get loose. Each try
      is an action. To get loose, equal or beat the weapon's damage total with Strength, lifting,
      Dexterity or acrobatics.
    keywords: [net, bola, tangle, snare, whip, tied up, grab and hold someone, lasso, trapped in a net,
      tie someone up, throw a net, bolas]
  - id: entangle-once
    name: An entangling weapon's total
    status: ruling
    source: base-odds
    wording: An entangling weapon's damage is rolled once, and every try must reach that total.
    reason: The book speaks of one damage total, and a net doesn't tighten or slacken by itself.
    on_screen: no
  - id: escape
    name: Escaping a hold
    wording: >-
      Escaping a hold takes one action. Roll Strength or lifting against the holder's Strength or
      lifting.
    keywords: [grapple, grabbed, break free, pinned, wriggle free, get loose, get out of a hold, struggle]
  - id: escape-tie
    name: A tie in a hold
    source: reup-transcribed
    status: recovered
    wording: The one who is escaping started the roll, and so wins a tie.
    on_screen: no
  - id: group-attack
    name: Group attack
    source: reup-transcribed
    status: recovered
    wording: >-
      The leader rolls command. The group gains a bonus of {pips} pip for each participant. If the
      roll fails, the bonus loses {shortfall}D for each point by which it fell short, down to
      nothing.
    numbers: {pips: 1, shortfall: 1}
    limits: {pips: 0-10, shortfall: 0-20}
    keywords: [combined fire, combined action, command, gang up, squad, everyone shoots one target,
      focus fire, all fire together, volley, concentrate fire, coordinate]
  - id: leading-a-group
    name: Leading a group
    source: reup-transcribed
    status: recovered
    wording: >-
      A leader directs as many people as they have command dice, and rolls at −{joining}D if joining
      in.
    numbers: {joining: 1}
    limits: {joining: 0-20}
    on_screen: no
    keywords: [give orders, leader, how many can I command]
  - id: leader-counts
    name: A leader who joins in
    status: ruling
    source: base-odds
    wording: >-
      A leader who joins in is a participant, on top of those whom they direct. The penalty comes
      off the roll, and not off how many they may direct.
    reason: The book doesn't say whether leaders count themselves.
    on_screen: no
  - id: breaking-things
    name: Breaking things
    source: reup-transcribed
    status: recovered
    page: 94
    wording: Roll damage against the object's strength, and look up the difference.
    keywords: [door, smash, destroy object, blast door, wall, kick in a door, shoot the lock,
      break down a door, cut through a wall, shoot a control panel]
    on_screen: no
  - id: sheltering
    name: Sheltering behind an object
    status: ruling
    source: base-odds
    wording: >-
      Damage that gets through an object to someone behind it is rolled afresh, with the dice that
      are left.
    reason: The book takes dice from the damage, which can't be done to a total.
    on_screen: no
  - id: demolitions
    name: Demolitions
    source: reup-transcribed
    status: recovered
    wording: >-
      Each cube of detonite does {cube}D at speeder scale. Add {character_scale}D in all against
      something of character scale. Setting the charge well adds more.
    numbers: {cube: 1, character_scale: 2}
    limits: {cube: 1-10, character_scale: 0-30}
    keywords: [explosives, detonite, bomb, charge, blow up a door, plant explosives, set a bomb,
      breaching charge, booby trap]
    on_screen: no
  - id: rigging-objects
    name: How hard a door is to rig
    status: ruling
    source: base-odds
    wording: >-
      For setting a charge, a flimsy door counts as plywood, an ordinary wooden one as hardwood,
      and a metal or reinforced one as bolted steel.
    reason: The book names different doors for their strength and for setting a charge.
    on_screen: no
  - id: failed-charge
    name: A badly set charge
    status: ruling
    source: base-odds
    wording: If the demolitions roll fails, the object takes no serious harm.
    reason: Our sources say only what success does.
    on_screen: no
