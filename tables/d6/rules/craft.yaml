source: reup-transcribed
status: recovered
page: 405–449
shown_on: d6/craft
rows:
  - id: unlisted-crew
    name: A crew that isn't listed
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Where a craft lists no skill for a station, we start from {dice}D. Change it to suit whoever
      is there.
    numbers: {dice: 4}
    limits: {dice: 1-20}
    reason: >-
      Many craft are listed without a crew, and a calculator or a fight has to start somewhere.
    on_screen: no
