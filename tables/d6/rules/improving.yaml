source: reup-transcribed
status: recovered
shown_on: d6/improving
on_screen: no
rows:
  - id: awarding-points
    name: Awarding Character Points
    page: 196
    wording: >-
      An adventure of about two evenings earns each character {least} to {most} Character Points. A short one earns
      fewer. A long one earns more, but pay those in parts, and never give more than {most} at once.
    numbers: {least: 3, most: 15}
    keywords: [experience, XP, rewards, hand out Character Points, hand out CP, give out points,
      points for a session]
  - id: settling-force-points
    name: Settling Force Points
    page: 88
    wording: >-
      When the adventure ends, the gamemaster judges how each Force Point was spent. Someone who had none may be
      given {gift} for being heroic at the dramatic moment.
    numbers: {gift: 1}
  - id: raising-skills
    name: Raising a skill
    page: 27
    wording: >-
      Between adventures, you may raise any number of skills by one pip each. The cost goes by the dice that the
      skill has before it rises. A new skill starts a pip above its attribute. A skill and its specialisations rise
      separately. A new advanced skill starts at {advanced}D, once you have its prerequisites.
    numbers: {advanced: 1}
    limits: {advanced: 1-20}
    keywords: [advancement, level up, improve a skill, how much to raise a skill, skill cost, buy a pip,
      learn a new skill, spend points between sessions, buy a specialisation]
  - id: training
    name: Training
    page: 28
    wording: >-
      A skill or specialisation that you used in the last adventure needs no training. Anything else does, one thing
      at a time and between adventures, and you gain it at the end. You may break off and go on later. A teacher must
      have the code that you are reaching, and a skill serves to teach its specialisations. Each extra Character
      Point saves {days} day.
    numbers: {days: 1}
    limits: {days: 1-100}
    keywords: [teacher, training time, learn without a teacher, how long to train]
  - id: ceiling-roll
    name: The ceiling roll
    page: 29
    wording: >-
      After you train an attribute, roll its new code, while the gamemaster rolls your species' maximum. Unless you
      roll higher, it rises, with all its skills and specialisations but the advanced ones. If you do, nothing rises,
      and you get back {refund}% of the points.
    numbers: {refund: 50}
    keywords: [raise an attribute, attribute maximum, raise Strength, raise Dexterity,
      past the species maximum]
  - id: raising-move
    name: Raising Move
    page: 30
    wording: Move rises a metre at a time, as far as your species' maximum.
    keywords: [run faster, raise Move for good, get faster]
  - id: becoming-sensitive
    name: Becoming Force-sensitive
    page: 30
    wording: >-
      For {points} Character Points and no training, you become Force-sensitive for ever, and gain {force_points}
      Force Point. The gamemaster may ask less of someone who has lived by the Jedi code.
    numbers: {points: 20, force_points: 1}
    keywords: [become a Jedi, become Force-sensitive]
  - id: raising-force-skills
    name: Raising a Force skill
    page: 152
    wording: >-
      Only the Force-sensitive can learn a Force skill. A new one starts at {dice}D, and needs a teacher. Using
      the skill in play never spares you the training.
    numbers: {dice: 1}
    limits: {dice: 1-20}
  - id: one-step
    name: One step at a time
    status: ruling
    source: base-odds
    wording: >-
      Like a skill, anything else rises only one step between two adventures. A new specialisation starts a pip above
      its skill. A code under a die, or a Move of nothing, is priced as one. A week has seven days, and the teacher
      of an attribute or Move must have reached it too.
    reason: >-
      The book gives every rise as a single step. Otherwise a specialisation could be worse than its skill, and a
      step could be free. Healing uses the same week.
    other_reading: A new specialisation starts above the attribute, and a week has the galaxy's five days.
  - id: every-ceiling-roll
    name: Making the ceiling roll
    status: ruling
    source: base-odds
    wording: >-
      Roll for every rise of an attribute, even below the maximum. Both sides use the Wild Die, and neither may spend
      points. Points paid to save time don't come back. A sheet with no species is taken to be human.
    reason: The book's rule makes no exception, and these are attribute rolls like any other.
    other_reading: Roll only to pass the maximum, as in the book's example.
