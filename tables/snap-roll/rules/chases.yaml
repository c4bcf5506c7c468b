source: chase-pages
status: recovered
shown_on: snap-roll/chases
on_screen: no
rows:
  - id: chase-check
    name: The chase check
    wording: >-
      As each round of a chase starts, both pilots roll Piloting, with their craft's Handling. It takes
      no action, and neither craft changes the range by a manoeuvre.
    terms: [chase check]
    keywords: [chase, pursuit, flee, run away, escape, outrun, lose a pursuer, shake them off, catch up,
      get away]
  - id: chase-difficulty
    name: A chase's difficulty
    source: edge-of-the-empire
    page: 240
    wording: >-
      In the open, the check has no Difficulty dice. In terrain, each pilot has the difficulty of a
      hazard at their own speed and silhouette, and any Setback dice that the gamemaster adds. To fail
      is not to crash.
    keywords: [asteroid chase]
  - id: chase-winner
    name: Who wins a round
    wording: >-
      More net Successes win, and if both pilots fail it is a draw. A tie goes to more Triumphs, and
      then to more Advantage.
    other_reading: one blog counts Advantage before Triumphs.
  - id: chase-shift
    name: Gaining ground
    wording: >-
      The winner moves the range {bands} band their way, and {more} more for each point by which their
      current speed is above the loser's. A faster loser gains nothing.
    numbers: {bands: 1, more: 1}
    limits: {bands: 1-6, more: 0-6}
  - id: chase-end
    name: The end of a chase
    wording: The prey is caught when the two are engaged, and is gone once it is beyond extreme range.
  - id: chase-draws
    name: Draws and Threat
    source: base-odds
    status: ruling
    wording: A draw moves nobody. In a tie, net Threat counts as no Advantage.
    reason: The book lets both sides lose a competitive check, and doesn't name Threat for ties.
  - id: chase-bands
    name: The bands of a chase
    source: base-odds
    status: ruling
    wording: >-
      Between craft, engaged is one step nearer than close range. On the ground you may use personal
      bands, which go from short straight to engaged. A move that overshoots either end still counts.
    other_reading: the prey is caught at close range.
    reason: Otherwise every dogfight would start with someone caught.
  - id: chase-model
    name: What the odds of a chase leave out
    source: base-odds
    status: ruling
    wording: >-
      There is one pursuer, or one group of minions. Both keep their speed, nobody fires, and no
      symbols are spent.
    reason: Every round is then alike, so the odds can be exact.
  - id: chase-in-a-fight
    name: A chase in the tracker
    source: base-odds
    status: ruling
    wording: >-
      The check's other symbols are left to the table. A craft with nobody flying it is caught, or loses
      its prey. A caught craft is then at close range, and the fight goes on.
    reason: Our sources give a chase no results of its own, and close is the nearest band in a fight.
