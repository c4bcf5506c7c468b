source: reup-transcribed
status: recovered
page: 96–97, 103–104
shown_on: d6/other-harm
rows:
  - id: falling
    name: Falling
    wording: >-
      The height of a fall sets the damage, which is at the scale of whoever falls. Resist it as
      usual.
    keywords: [falling damage, fall, drop, fall off a roof, cliff, jump down, pushed off a ledge, long drop]
    on_screen: no
  - id: hazards
    name: Fire, cold, acid and poison
    wording: Roll the listed damage against Strength, in each round of contact or once for a poison.
    keywords: [hazards, environmental damage, burning, on fire, poisoned, electrocuted, freezing, acid,
      live wire, radiation]
    on_screen: no
  - id: damaged-armour
    name: Damaged armour
    wording: When a hit injures you through your armour, the armour is damaged too.
    keywords: [armor damage, armour damage, armour gets wrecked, armour wears out, armour breaks]
    on_screen: no
  - id: worst-armour-damage
    name: Armour that is hit again
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Only the worst damage to a suit stands. A pip comes off as it does from a skill, so that a die
      can break into pips, and armour is never worth less than nothing.
    reason: The book doesn't say that damage to armour adds up.
    on_screen: no
  - id: damaged-weapons
    name: Damaged weapons
    wording: A hand weapon resists damage with {strength}D, on the chart for objects.
    numbers: {strength: 2}
    limits: {strength: 1-100}
    keywords: [weapon damage, break a weapon, sunder, shoot his gun, weapon breaks, cut a weapon in half]
    on_screen: no
  - id: severe-injury
    name: Severe injury
    wording: >-
      As an option, a blow that would kill may maim for good instead. The gamemaster chooses a state
      for the victim, from wounded to incapacitated.
    keywords: [maim, lose a limb, dismember, lose an arm, cut off a hand, maim instead of kill]
    on_screen: no
  - id: massive-damage
    name: Massive damage
    wording: >-
      As an option, someone who takes {levels} wound levels in one round can only defend or flee for
      the next {rounds} rounds. An Easy stamina or willpower roll, which is an action, shakes that off.
    numbers: {levels: 2, rounds: 2}
    on_screen: no
    keywords: [overkill, huge damage]
  - id: massive-levels
    name: What counts as massive damage
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Massive damage takes two wounds, or one result that is worse than a wound. Stuns don't count.
    reason: The book doesn't say how it counts wound levels here.
    on_screen: no
