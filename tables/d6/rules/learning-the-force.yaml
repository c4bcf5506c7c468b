source: reup-transcribed
status: recovered
page: 25–29, 152–154
shown_on: d6/learning-the-force
rows:
  - id: learning-a-power
    name: Learning a power
    wording: >-
      Each new pip may bring one power that uses that skill, which your teacher chooses. A power on
      its own costs {points} Character Points. You must first know every power that it requires. A
      power with two or three skills counts as two or three powers.
    numbers: {points: 5}
    keywords: [new power, prerequisites, get more powers, pick a power]
  - id: powers-of-several-skills
    name: Powers with several skills
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Such a power takes one pip for each of its skills. For each pip that you lack, pay the cost of
      a power on its own.
    reason: >-
      The book counts it as several powers, but doesn't say how they are paid for.
    on_screen: no
  - id: unlisted-powers
    name: A sheet with no powers listed
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Someone with control and sense, whose sheet has never listed any powers, is taken to know
      lightsaber combat.
    reason: >-
      Many stat blocks give the skills alone, and it is the power that a fight most needs.
    on_screen: no
  - id: teachers
    name: Teachers
    wording: >-
      Your teacher needs at least {dice}D in the skill, and more than you have. They can teach only
      powers that they know. The gamemaster may let a Holocron or a book serve. Anyone who teaches a
      pupil with Dark Side Points earns one too.
    numbers: {dice: 3}
    keywords: [master, Holocron, apprentice, find a master, Jedi training]
  - id: untaught-powers
    name: Trying a power that you have only seen
    page: 176–177
    wording: >-
      If the gamemaster allows it, you may try such a power at a dramatic moment. It costs {points}
      Character Points and a Force Point, whether or not it works. Using it selfishly earns {dark}
      Dark Side Points.
    numbers: {points: 10, dark: 2}
    on_screen: no
  - id: skipping-required-powers
    name: Skipping the required powers
    page: 176–177
    wording: >-
      If the gamemaster allows it, you may roll willpower in place of knowing them. The difficulty
      is {base}, plus {each} for each required power. If you fail, the cost is wasted and you can't
      try again for at least a month.
    numbers: {base: 5, each: 5}
    on_screen: no
