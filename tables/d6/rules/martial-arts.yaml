source: reup
status: stated
shown_on: d6/martial-arts
on_screen: no
rows:
  - id: learning-techniques
    name: Learning techniques
    wording: >-
      You earn one technique for each whole {dice}D by which your brawling: martial arts rises above
      the code that it started at, even at character creation. Pips earn nothing.
    numbers: {dice: 1}
    limits: {dice: 1-20}
    keywords: [martial arts, kung fu, specialisation, specialization, new technique, learn a move]
    on_screen: yes
  - id: using-a-technique
    name: Using a technique
    wording: >-
      Name the technique before you roll, unless it says otherwise. Roll martial arts against its
      difficulty. An attack must also get past any parry or dodge.
    on_screen: yes
  - id: one-martial-roll
    name: A technique against a parry or dodge
    status: ruling
    source: base-odds
    wording: >-
      One roll is compared with both the technique's difficulty and a normal parry or dodge, and
      an attack does nothing unless it reaches both. A full reaction adds to the difficulty.
    reason: The book asks for both, and never calls for a second roll.
  - id: off-balance
    name: Off balance
    wording: >-
      If a kick doesn't exceed its difficulty, the opponent gets one more attack this round, free of
      the multiple-action penalty.
    on_screen: yes
  - id: keeping-a-hold
    name: Keeping a hold
    status: ruling
    source: base-odds
    wording: >-
      To escape a martial artist's hold, roll Strength or lifting each round. You must exceed their
      roll of martial arts, Strength or lifting.
    reason: The text is unclear about who rolls what.
  - id: martial-blocks
    name: Martial arts blocks
    status: ruling
    source: base-odds
    wording: A block must exceed the attack roll, which gets no bonus for a weapon.
    reason: A tie goes to whoever started it. The weapon's bonus is listed only for brawling parry.
  - id: nerve-punch-margin
    name: Nerve Punch's margin
    status: ruling
    source: base-odds
    wording: >-
      For a Nerve Punch to knock out, count by how much it beats its own difficulty, and not a
      normal parry.
    reason: The technique names no other number.
  - id: second-strike
    name: The second of Multiple Strikes
    status: ruling
    source: base-odds
    wording: The roll for Multiple Strikes is the second attack's roll. We give the odds of that attack alone.
    reason: The book calls for no further roll.
  - id: silent-strike-unopposed
    name: Silent Strike and reactions
    status: ruling
    source: base-odds
    wording: Nobody reacts to a Silent Strike once the sneak has succeeded. Our odds start from there.
    reason: The technique mentions no parry, and the target doesn't know that you are there.
  - id: basic-moves
    name: Only three basic moves
    wording: >-
      Allow no techniques but an opposed weapon block, a kick for STR+{kick}D and a punch for
      STR+{punch}D.
    numbers: {kick: 2, punch: 1}
  - id: no-character-points
    name: No Character Points
    wording: Let Force Points help a martial arts roll, but never Character Points.
  - id: martial-styles
    name: Styles
    wording: >-
      Give each style its own list of techniques. One from outside it costs {points} Character
      Points and {weeks} weeks of training.
    numbers: {points: 10, weeks: 3}
    limits: {points: 0-1000}
  - id: simpler-parrying
    name: Simpler parrying
    wording: Martial arts both attacks and parries. Brawling parry never attacks.
  - id: untrained-techniques
    name: Trying an unlearned technique
    wording: >-
      Let anyone try some techniques, at a higher difficulty. Others, such as Silent Strike, may be
      barred.
  - id: untrained-bands
    name: The difficulty of an unlearned technique
    source: reup-transcribed
    status: recovered
    wording: >-
      An unlearned technique is {specialised} band harder with the specialisation, and
      {unspecialised} bands harder without it.
    numbers: {specialised: 1, unspecialised: 2}
    limits: {specialised: 0-10, unspecialised: 0-10}
  - id: past-the-bands
    name: An unlearned technique with no harder band
    status: ruling
    source: base-odds
    wording: Past the top band, or in an opposed roll, each band harder adds {step} to the number.
    numbers: {step: 5}
    reason: The book doesn't cover either. Most bands are this wide.
