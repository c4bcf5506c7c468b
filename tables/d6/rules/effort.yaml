source: reup-transcribed
status: recovered
page: 57
shown_on: d6/effort
rows:
  - id: lifting-a-load
    name: Lifting a load
    wording: >-
      Roll lifting to pick something up, and again as you hold it for longer. If you fail, you drop
      it, and after an hour or more you must rest for twice as long as you held it. Carrying is an
      action, and you can take no other unless you won by more than a band. The gamemaster raises the
      number for each Heroic roll after the first.
    keywords: [encumbrance, how much can I carry, how much you can lift, carry something heavy, drag a body,
      carry a wounded friend, too heavy, weight]
  - id: between-loads
    name: Reading the loads
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Round a load up to the next one listed, and roll as each longer stretch begins. To win by more
      than a band, your total must be two bands above the difficulty.
    reason: The book lists only some weights, and doesn't say when to roll or how to count the band.
    on_screen: no
  - id: tiring
    name: Tiring
    wording: >-
      During a long effort, the gamemaster calls for stamina rolls. Each failure is a level of fatigue,
      until you rest for as long as you worked. After {failures} failures you collapse, and must rest
      for twice as long.
    numbers: {failures: 3}
    limits: {failures: 1-20}
    keywords: [exhaustion, collapse, tired, fatigue, out of breath, stay awake]
  - id: tired-stamina
    name: Fatigue and later stamina rolls
    status: ruling
    source: base-odds
    page: ""
    wording: Fatigue counts against your later stamina rolls too.
    reason: The book's example takes it off every roll.
    on_screen: no
  - id: travelling
    name: Running or marching far
    page: 110–111
    wording: >-
      Each stamina roll is a band harder than the last. A runner who fails one must rest for twice as
      long as they ran. A marcher recovers with an hour's sleep for each roll that they made.
    keywords: [long distance, overland travel, forced march, march all day, hike, trek, long run]
  - id: pressing-on
    name: Pressing on
    page: 45
    wording: >-
      When you fail a stamina roll, a willpower roll that is a band harder keeps you going, and you
      roll willpower from then on. When you fail that or stop, you collapse and need double the usual
      rest. Any harm that the effort does you is a wound level worse.
    keywords: [push on when exhausted, keep going on willpower]
  - id: rest-after-pressing-on
    name: The price of pressing on
    status: ruling
    source: base-odds
    page: ""
    wording: You gain no fatigue while you press on. Afterwards, you rest for four times as long as you worked.
    reason: The book doubles the usual rest, and we take that to be the rest after a collapse.
    on_screen: no
  - id: drowning
    name: Drowning
    wording: >-
      If you fail a swimming roll, you begin to drown. As each round begins, roll {dice}D, and you die
      if that is less than the rounds you have been drowning. Once a round, you may try to recover with
      a swimming roll that is a band harder than the one that you failed.
    numbers: {dice: 2}
    limits: {dice: 1-20}
    keywords: [drown, underwater, sinking, swim for it]
  - id: rounds-of-drowning
    name: Counting the rounds of drowning
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The round after the failed roll is the first of drowning. The roll for death has no Wild Die, and
      comes before the swim. The swim gets no harder from round to round.
    reason: The book doesn't say, so we follow its rule for a mortal wound.
    on_screen: no
  - id: climbing-rate
    name: How fast you climb
    status: ruling
    source: base-odds
    page: ""
    wording: We use the rate of climbing that the skill gives, and not the third of your Move that the rules for movement give.
    reason: The book has both, and the skill's is the more detailed.
    on_screen: no
