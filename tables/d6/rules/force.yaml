source: reup-transcribed
status: recovered
page: 153–155
shown_on: d6/force
rows:
  - id: the-force
    name: The Force
    wording: >-
      There are three Force skills, and they have no attribute. Control works on your own body,
      sense perceives, and alter changes the world around you.
    keywords: [Force-sensitive]
  - id: using-a-power
    name: Using a power
    wording: >-
      A power needs a roll of one, two or three Force skills, and each must reach its own
      difficulty. Every roll is an action. Make them all in one round, with the penalty for several
      actions, or make one a round with no penalty.
    keywords: [the Force, Force skills, control sense alter, activate a power, Jedi]
  - id: spreading-the-rolls
    name: Spreading the rolls
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Split the rolls between rounds as you like. A roll from an earlier round costs you nothing
      now. You must start again if you fail one, skip a round or are hurt.
    reason: >-
      The book says only that the rounds must follow one another.
    on_screen: no
  - id: slow-powers
    name: Powers that take longer
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A power that takes longer than a round leaves time to make one roll in each round. In the
      tracker, roll it when the gamemaster says that the time is up.
    reason: >-
      The book gives the time, but doesn't say when in it you roll.
    on_screen: no
  - id: rolling-while-down
    name: Rolling while you are down
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      If a power lets you roll while incapacitated or worse, you take the penalty for being wounded
      twice.
    reason: >-
      The book gives no penalty for those who can't normally act, so we use its worst.
    other_reading: >-
      You take no penalty.
    on_screen: no
  - id: keeping-a-power-up
    name: Keeping a power up
    wording: >-
      A power ends with the round, unless it says how long it lasts or that it can be kept up. One
      that you keep up needs no more rolls, but counts as one action for each of its skills in every
      round. You may drop it at will. If you are stunned or worse, all your powers drop, though an
      old wound doesn't stop you raising them again.
    keywords: [upkeep, maintain a power, powers up, keep a power going, two powers at once, sustain]
  - id: powers-that-last
    name: Powers that last
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A power that lasts a set number of rounds costs nothing, and an injury doesn't end it. Its
      first round is the one in which you raise it.
    reason: >-
      The book charges dice only for powers that are kept up.
    on_screen: no
  - id: resisting-a-power
    name: Resisting a power
    page: 82, 154
    wording: >-
      Where a power allows it, the target rolls control or Perception, and that total is your
      difficulty. It is not an action, and their wounds don't count against it. You win a tie, but a
      damage margin of 0 does nothing.
    keywords: [resist the Force, opposed, resist a mind trick, fight off a Force power]
  - id: the-better-resistance
    name: Which roll resists
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The target uses whichever code is better, and rolls a Wild Die.
    reason: >-
      One power says so, and it is a skill roll like any other.
    on_screen: no
  - id: proximity-and-relationship
    name: Proximity and relationship
    wording: >-
      Some rolls are harder when the target is far away, or when you hardly know them. Add these
      only where the power says so. Stretching a power a little beyond its description is one or two
      bands harder, and taking it to its limit is Heroic plus 50 or more.
    keywords: [distance, range of a power, sense someone far away, another planet, family]
  - id: near-and-far
    name: On yourself, and far away
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Neither table adds anything to a power that you use on yourself. Beyond 100 m, the distance
      counts even if you can see the target.
    reason: >-
      The book's tables cover neither case.
    on_screen: no
