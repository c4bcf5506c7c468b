source: reup-transcribed
status: recovered
shown_on: d6/dice
rows:
  - id: making-a-roll
    name: Making a roll
    wording: Roll the dice, add the pips, and succeed if the total equals or beats the difficulty.
    keywords: [skill check, tie, how hard a task is, target number, meet or beat, equal the difficulty,
      tie with the difficulty, how to roll, pick a difficulty]
  - id: die-codes
    name: Die codes
    wording: >-
      The number before the D is how many dice to roll, and the pips after it are added to the
      total. A skill gains a die every {pips_per_die} pips, but when codes are added or doubled,
      pips stay pips.
    numbers: {pips_per_die: 3}
    limits: {pips_per_die: 1-10}
    terms: [pips]
    on_screen: no
    keywords: [what the plus means, read a die code, three pips]
  - id: band-start
    name: A difficulty with no number
    status: ruling
    source: base-odds
    wording: >-
      Where a difficulty has only a name, such as Moderate, we use a number near the middle of that
      band. We also show the odds at both its ends.
    reason: The gamemaster picks the number, and the book gives no default.
    on_screen: no
  - id: wild-die
    name: The Wild Die
    wording: >-
      One die of every skill, attribute, damage and resistance roll is wild. A {top_face} on it
      counts and is rolled again, without limit. On a first throw of 1 the gamemaster either counts
      it, or takes away that die and the highest other one.
    numbers: {top_face: 6}
    limits: {top_face: 2-20}
    terms: [Wild Die]
    keywords: [exploding, complication, mishap, critical, fumble, roll a 1, roll a 6, roll a one,
      roll a six, reroll, botch, natural 1, natural 6, the odd coloured die, roll again on a 6]
  - id: lone-wild-die
    name: A lone Wild Die
    status: ruling
    source: base-odds
    wording: >-
      If a 1 takes away the Wild Die and there is no other die, the total is just the pips.
    reason: The book takes away the highest other die too, and doesn't cover having none.
    on_screen: no
  - id: difficulty-dice
    name: Dice added to a difficulty
    status: ruling
    source: base-odds
    wording: Dice added to a difficulty have no Wild Die.
    reason: >-
      Read strictly, the book has one in every roll. These dice stand for the circumstances, and
      not for anybody's effort.
  - id: multiple-actions
    name: Several actions in a round
    wording: >-
      For each action after the first, all your actions this round lose {penalty}D. A reaction
      counts as an action. If you add an action late, the larger penalty applies to it and to what
      follows, but never to what you already rolled. Damage rolls take no such penalty.
    numbers: {penalty: 1}
    limits: {penalty: 0-20}
    terms: [multiple-action penalty, multiple-action penalties]
    keywords: [MAP, multiple actions, multi-action, how many actions, shoot twice in one round,
      attack twice, how many attacks, how many things in a turn, do two things at once, run and shoot,
      move and shoot, lose a die for each action]
  - id: too-few-dice
    name: Too few dice
    wording: A code reduced below {fewest}D can't be rolled, and the attempt fails.
    numbers: {fewest: 1}
    limits: {fewest: 1-10}
    keywords: [no dice left, zero dice, under 1D, below one die, less than 1D, negative dice]
  - id: opposed-rolls
    name: Opposed rolls
    wording: >-
      When two characters roll against each other, the higher total wins. Whoever started it wins a
      tie.
    keywords: [contest, roll against each other, arm wrestling, roll off, tug of war]
  - id: character-points
    name: Character Points
    wording: >-
      Each Character Point buys one more die, even after the roll. That die is rolled again whenever
      it shows its top face, and is never taken away. Spend at most {most} on a skill, attribute or
      damage roll, and {most_special} on a specialisation, a reaction or resisting damage.
    numbers: {most: 2, most_special: 5}
    limits: {most: 0-20, most_special: 0-20}
    terms: [Character Points, Character Point]
    keywords: [CP, spend Character Points on a roll, add a die, boost a roll, buy an extra die,
      burn a point, most points on a roll]
  - id: force-points
    name: Force Points
    wording: >-
      A Force Point multiplies your own codes by {multiplier} for the round, but not a weapon's or
      armour's dice. You may spend one a round, and never in a round with Character Points.
    numbers: {multiplier: 2}
    limits: {multiplier: 1-10}
    terms: [Force Points, Force Point]
    keywords: [FP, double your dice, spend a Force Point, burn a Force Point, double everything]
