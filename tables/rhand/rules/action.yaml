source: morningstar
status: stated
shown_on: rhand/actions
rows:
  - id: chance
    name: Your chance
    wording: >-
      Find the feat in the table, under the skill that helps with it. Your chance in percent is its
      Base Odds × your Skill Level. Level 0 counts as {untrained}.
    numbers: {untrained: 1}
    limits: {untrained: 0-20}
    terms: [Base Odds]
    keywords: [skill check, skill roll, untrained, unskilled, action, reaction, how to roll, percent chance,
      add my level, d100, roll under, roll under or equal on percentile]
  - id: automatic
    name: Automatic success
    wording: A chance past {certain}% succeeds with no roll.
    numbers: {certain: 100}
    limits: {certain: 1-1000}
    keywords: [over 100, auto success, sure thing, can't fail]
  - id: each-phase
    name: Feats that take time
    wording: A feat that lasts several phases is rolled in each of them.
    keywords: [extended, repeated, several rolls in a row, roll again each phase, long climb]
  - id: percentile
    name: Reading the roll
    source: base-odds
    status: ruling
    wording: A roll of 1–{sides} succeeds if it is at or under the chance.
    numbers: {sides: 100}
    limits: {sides: 2-1000}
    reason: The part of the book that we could read doesn't say how the roll is read, and this way 30% means 30%.
    other_reading: a roll of 00–99 at or under the chance, which adds one point.
    keywords: [d100, percentile dice]
  - id: rounding
    name: Rounding
    source: base-odds
    status: ruling
    wording: >-
      Base Odds that are divided are rounded once, to the nearest whole number with halves up, before
      the Skill Level multiplies them.
    reason: The book gives no rule, but its example turns 16.67 into 17 and 27.78 into 28.
  - id: below-zero
    name: Base Odds below zero
    source: base-odds
    status: ruling
    wording: >-
      Base Odds that work out below zero count as zero, so no Skill Level helps. Arithmetic that
      divides by zero or less gives no Base Odds, and the gamemaster must pick another value.
    reason: The part of the book that we could read doesn't say, and no chance is less than none.
    keywords: [negative odds, division by zero]
  - id: skill-levels
    name: Skill Levels
    source: morningstar-transcribed
    status: recovered
    wording: A Skill Level runs from 0 to {highest}.
    numbers: {highest: 20}
    limits: {highest: 1-100}
    terms: [Skill Level]
    keywords: [rank, level 0, how good am I]
  - id: phases-and-hexes
    name: Phases and hexes
    source: morningstar-transcribed
    status: recovered
    wording: A phase is {seconds} seconds, and a hex is {feet} feet.
    numbers: {seconds: 2, feet: 2}
    limits: {seconds: 1-3600, feet: 1-1000}
    terms: [phase, hex]
    keywords: [time, distance, how long is a phase, how big is a hex]
