source: reup-transcribed
status: recovered
page: 23–24, 77–86
shown_on: d6/using-skills
rows:
  - id: untrained
    name: Without the skill
    wording: >-
      If you lack a skill, roll its attribute. As an option, the gamemaster may raise the difficulty
      or forbid the try. They never do so where a rule offers the attribute, and seldom for dodging,
      brawling, looking for clues or resisting with willpower.
    keywords: [unskilled, no skill, don't have the skill, roll without the skill, default to the attribute]
  - id: untrained-by-default
    name: No penalty for lacking a skill
    status: ruling
    source: base-odds
    page: ""
    wording: We add nothing for lacking a skill, unless you choose that modifier.
    reason: The book makes it an option.
    on_screen: no
  - id: advanced-skills
    name: Advanced skills
    wording: >-
      An advanced skill gets nothing from its attribute, and can't be tried untrained. Its dice are
      added whenever you roll a skill that it requires.
    keywords: [prerequisite, A skill, medicine and engineering]
  - id: task-time
    name: How long a task takes
    wording: >-
      Each skill has a range of times, and the gamemaster picks one. They may split a hard job into
      several easier rolls that take longer in all. Points that you spend on a long task last for as
      long as you do nothing else.
    on_screen: no
    keywords: [how long does it take]
  - id: preparing
    name: Preparing
    page: 84
    wording: >-
      Take twice as long over a task, undisturbed, to add {dice}D. Each further doubling adds as much
      again, up to +{most}D. It never helps a reaction or piloting, and seldom helps survival, hide,
      stamina or swimming.
    numbers: {dice: 1, most: 3}
    limits: {dice: 1-10, most: 0-30}
    keywords: [take your time, extra time, go slowly, be careful, twice as long]
  - id: rushing
    name: Rushing
    wording: >-
      If the gamemaster allows it, you may rush a task of two rounds or more. Divide both the time
      and your skill by {divisor}.
    numbers: {divisor: 2}
    limits: {divisor: 2-2}
    keywords: [hurry, rush, half the time, do it quickly, no time]
  - id: halving-a-skill
    name: Halving a skill
    status: ruling
    source: base-odds
    page: ""
    wording: To rush, count your skill in pips, halve it and round down. Everything else is added after that.
    reason: The book halves only an even number of dice, and an odd die should count for something.
    on_screen: no
  - id: margins
    name: Winning or losing by a lot
    wording: >-
      Your margin is your total less the difficulty, or less your opponent's total. The gamemaster
      may use it as a guide to how well or badly things go. Some skills have a chart of their own.
    keywords: [degree of success, margin of success, beat it by a lot, barely succeed, how well did I do,
      fail badly]
    on_screen: no
  - id: edges
    name: An edge in an opposed roll
    wording: Someone with an advantage that is not their skill adds a number to their total.
    on_screen: no
    keywords: [situational bonus, good tools, circumstance bonus, clever idea]
  - id: task-modifiers
    name: Modifiers with a range
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Where a modifier has a range, we use its mild end. Modifiers for different things add up, after
      any change of band.
    reason: The gamemaster picks the number, and the book gives no default.
    on_screen: no
  - id: a-band-harder
    name: A band harder or easier
    status: ruling
    source: base-odds
    page: ""
    wording: A task that moves to another band takes that band's number. Nothing is easier than Very Easy.
    reason: The book moves a task by whole bands, and doesn't say where in the new band it lands.
    on_screen: no
  - id: rolled-difficulties
    name: Rolling for a difficulty
    wording: >-
      As an option, the gamemaster rolls the difficulty, with a Wild Die: 1D for Very Easy, 2D for
      Easy, 3D or 4D for Moderate, 5D or 6D for Difficult, 7D or 8D for Very Difficult, and 9D or
      more for Heroic.
    keywords: [random difficulty]
    on_screen: no
  - id: trying-again
    name: Trying again
    status: ruling
    source: base-odds
    page: ""
    wording: We show the odds of one try, unless a rule allows more, as it does for repairs and jumps.
    reason: The book has no general rule, and free tries would make every task certain.
    keywords: [retry, second try, another go]
  - id: working-together
    name: Working together
    page: 85–86
    wording: >-
      Whoever is best at command, or else Perception, leads, and rolls against a difficulty that fits
      the job and the team. The bonus is that of a group attack. The most skilled worker adds it, and
      may share it among several rolls. The others can do nothing but react. On a Very Easy job, the
      gamemaster may let a leader direct more experts than usual.
    keywords: [teamwork, help someone, assist, help with a roll, everyone helps, aid another, lend a hand,
      cooperate]
