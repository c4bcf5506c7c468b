source: reup-transcribed
status: recovered
page: 88, 153, 178–180
shown_on: d6/dark-side
rows:
  - id: dark-side-points
    name: Dark Side Points
    wording: >-
      You earn one when you do evil with a Force Point or a power, use a dark power, or call on the
      dark side. If you are Force-sensitive, you also earn one for any evil act, or for standing by
      during one. The gamemaster warns you first, unless you are testing the limits or give in to
      plain temptation while atoning.
    keywords: [DSP, evil, do something evil, kill in anger, murder, torture]
  - id: failed-dark-powers
    name: A dark power that fails
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      You earn the point even if the power fails. It adds to your dice only after the act that
      earned it.
    reason: >-
      A failed call on the dark side earns one too.
    on_screen: no
  - id: turning
    name: Turning to the dark side
    wording: >-
      Whenever you earn a point, roll {dice}D. If it shows less than the points that you hold, you
      turn, and the gamemaster usually takes over your character. At {certain} points you always
      turn.
    numbers: {dice: 1, certain: 6}
    keywords: [fall to the dark side, corrupted, Sith, go evil, lose my character,
      too many Dark Side Points]
  - id: the-turning-roll
    name: The roll to turn
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The new point counts, and the die is not a Wild Die. So your first point can never turn you.
    reason: >-
      The book doesn't say, and this is no skill roll.
    on_screen: no
  - id: dark-side-bonus
    name: The lure of the dark side
    wording: >-
      Until you turn, each Dark Side Point adds {dice}D to your Force skill rolls. You may refuse
      these dice, but then every power is at least one band harder.
    numbers: {dice: 1}
  - id: refusing-the-bonus
    name: Taking or refusing the dice
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Refusing makes each roll one band harder, or adds {add} if it is Heroic or against a target's
      roll. The dice also count when you resist with control. They don't add to what a skill lends
      or sets, as in lightsaber combat or lightning.
    numbers: {add: 5}
    reason: >-
      The book speaks only of rolls, and of bands.
    on_screen: no
  - id: calling-on-the-dark-side
    name: Calling on the dark side
    wording: >-
      Anyone who believes in the Force may roll control or Perception to call on it. This is Easy
      for the Force-sensitive and Moderate for others. It is {bands} bands harder if you mean no
      harm, and you add {add} for each earlier call in this adventure. You always earn a Dark Side
      Point, and can't spend Character Points that round. Success gives you a Force Point to spend
      at once, even on top of another.
    numbers: {bands: 2, add: 3}
    keywords: [anger, give in to hate]
  - id: a-second-force-point
    name: Two Force Points at once
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Calling is an action. A second Force Point in one round doubles your dice again.
    reason: >-
      It is a skill roll, and the book gives no other effect for a second point.
    other_reading: >-
      Two points triple your dice.
    on_screen: no
  - id: a-failed-call
    name: When the call fails
    wording: >-
      You lose {dice}D of Character Points, or else a whole die from an attribute or a Force skill
      of your choice. If that leaves it at 0D, you die.
    numbers: {dice: 1}
  - id: temptation
    name: Temptation
    wording: >-
      The dark side may offer you a Force Point unasked. If you spend it at once, you earn a Dark
      Side Point. Otherwise it fades.
    on_screen: no
    keywords: [lure of the dark side]
  - id: atonement
    name: Atonement
    wording: >-
      Until you turn, you can clear your points by a time of strict and active goodness. If you earn
      another point, you must start again.
    keywords: [remove Dark Side Points, redemption, get rid of Dark Side Points, remove a Dark Side Point,
      atone, make amends]
  - id: atoning-for-all
    name: How long it takes
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The time in the table clears all your points together.
    reason: >-
      The book's earlier chapter defers to this table.
    other_reading: >-
      Each point takes 40 days, or two adventures.
    on_screen: no
  - id: the-turned
    name: Playing someone who has turned
    wording: >-
      You keep your points, and earn a Character Point only with each new Dark Side Point. An
      ordinary evil act earns one only if {dice}D reaches the number of such acts in this adventure.
      A Force Point comes back, with one more, only if you spent it on evil at the dramatic moment.
      An adventure in which you neither earn a Dark Side Point nor atone costs you a Force Point.
      With none left it costs 1D of Force skills, and you die when they are all gone.
    numbers: {dice: 2}
    on_screen: no
  - id: returning
    name: Returning to the light
    wording: >-
      You must spend a Force Point selflessly at the dramatic moment. You then lose all your Force
      Points and Character Points, and have {points} Dark Side Points.
    numbers: {points: 5}
    keywords: [come back to the light, redeem a villain]
