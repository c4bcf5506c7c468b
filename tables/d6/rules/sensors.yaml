source: reup-transcribed
status: recovered
page: 49–50, 128
shown_on: d6/sensors
rows:
  - id: using-sensors
    name: Detecting and identifying
    wording: >-
      A ship lists a range and some bonus dice for each mode of its sensors. One roll a round serves
      for everything in range. Focus mode has a radius, and can be placed anywhere within the range of
      search mode.
    keywords: [sensor modes, detect a ship, scan, scanners, radar, life signs, hide from sensors,
      run silent, avoid detection, go dark]
  - id: transponders
    name: Reading a transponder
    wording: If you win by {margin}, you read the target's transponder.
    numbers: {margin: 10}
    keywords: [identify a ship, fake transponder, ship ID]
  - id: one-sensors-roll
    name: One total for both
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      One sensors total is read against both difficulties. You identify only what you detect, and the
      margin for a transponder is over the difficulty to identify.
    reason: The book gives two difficulties and one roll a round, and doesn't say how they go together.
    on_screen: no
  - id: sensor-range
    name: Range, masks and silence
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Range is only a limit, and doesn't change the difficulty. Running silent takes the place of being
      on passive. A mask that lists its own dice adds those instead of the usual modifier.
    reason: The book says that range matters but gives no figures, and has two rules for a mask.
    on_screen: no
