source: reup
status: stated
shown_on: d6/quick-draw
rows:
  - id: quick-draw
    name: Quick draw
    wording: >-
      Split your blaster dice into speed and accuracy, and do nothing else this round, not even a
      dodge. The higher speed roll shoots first, and rolls accuracy to hit.
    terms: [quick draw]
    keywords: [duel, showdown, fast draw, quickdraw, shoot first, gunfight, high noon, standoff, gunslinger,
      beat him to the draw]
  - id: shot-first
    name: If you are shot first
    wording: >-
      If you are stunned before you fire, each of your later shots this round loses {penalty}D. If
      you are wounded or worse, you don't shoot.
    numbers: {penalty: 3}
    limits: {penalty: 0-20}
  - id: splitting-dice
    name: Splitting the dice
    status: ruling
    source: base-odds
    wording: >-
      In a quick draw, speed and accuracy each get at least {fewest}D. Pips go to accuracy, and each
      of the two rolls has a Wild Die.
    numbers: {fewest: 1}
    limits: {fewest: 1-10}
    reason: The book doesn't say. A part with no dice couldn't be rolled, and each is a skill roll.
  - id: winning-a-duel
    name: Who wins a quick draw
    status: ruling
    source: base-odds
    wording: >-
      If the speed rolls tie, both fire at once. You win a quick draw if the other is wounded or
      worse and you are not.
    reason: The book covers neither. A wound is what stops the other from shooting.
    on_screen: no
  - id: quick-shots
    name: Several quick shots
    wording: >-
      Multiple-action penalties come off both speed and accuracy, and several shots cost a further
      {penalty}D for each target.
    numbers: {penalty: 1}
    limits: {penalty: 0-20}
  - id: quick-shots-order
    name: Counting several shots
    status: ruling
    source: base-odds
    wording: >-
      In a quick draw, each shot is an action. The further cost for each target comes off accuracy,
      and counts the first target too. Whoever is faster fires all their shots first, and a stun's
      penalty applies only once.
    reason: The book doesn't say which part pays the further cost, nor how two flurries interleave.
    on_screen: no
  - id: quick-draw-dodge
    name: Against someone who dodges
    wording: >-
      Roll speed against their dodge. If speed is higher, ignore the dodge. If the dodge is higher,
      add it to the difficulty.
  - id: speed-ties-dodge
    name: Speed equal to a dodge
    status: ruling
    source: base-odds
    wording: If speed and dodge are equal, the dodge is ignored.
    reason: The book covers only higher and lower, and elsewhere a tie goes to the attacker.
    on_screen: no
  - id: quick-dodge-adds
    name: What a faster dodge does
    status: ruling
    source: base-odds
    wording: A dodge that beats a quick draw is added to the difficulty, even a normal one.
    reason: The text says to add it, but its example is a full dodge, which would add in any case.
    other_reading: It replaces the difficulty, as a normal dodge does.
    on_screen: no
