source: reup-transcribed
status: recovered
page: 124–127
shown_on: d6/hyperspace
rows:
  - id: plotting-a-jump
    name: Plotting a jump
    wording: >-
      Roll astrogation against the route's difficulty, which is usually Moderate. If you fall a little
      short, you jump and have a mishap. If you fall a long way short, you can't jump, and must roll
      again. A tractor beam that holds you adds its damage total to the difficulty.
    keywords: [lightspeed, jump to lightspeed, hyperspace jump, plot a course, nav computer, navicomputer,
      botched jump, astrogation mishap, come out in the wrong system, misjump]
  - id: hours-in-hyperspace
    name: How long the trip takes
    wording: >-
      Multiply the route's usual time by your hyperdrive's multiplier. Each hour that you add takes
      {step} off the difficulty, and each hour that you save adds as much.
    numbers: {step: 1}
    keywords: [travel time, hyperdrive multiplier, how long is the trip, get there faster]
  - id: hasty-jumps
    name: Jumping in haste
    wording: >-
      On a route that takes a minute to plot, you may do it in one round. Multiply the difficulty by
      {times}, and roll in each round, until you jump or have a mishap.
    numbers: {times: 2}
    limits: {times: 1-10}
    keywords: [jump in a hurry, emergency jump, jump under fire, jump without calculating]
  - id: what-haste-doubles
    name: What haste multiplies
    status: ruling
    source: base-odds
    page: ""
    wording: Haste multiplies only the route's own number. Neither the difficulty nor the hours can go below 1.
    reason: The book's example adds everything else afterwards.
    other_reading: Damage and ionized controls are added first, and multiplied too.
    on_screen: no
  - id: plotting-again
    name: After a failed jump
    status: ruling
    source: base-odds
    page: ""
    wording: If you can't jump, you plot the course again before the next roll. Radiation always makes a trip longer.
    reason: The book doesn't say how soon you roll again. It lets radiation go either way, but its example is longer.
    on_screen: no
  - id: hull-breach
    name: A breached hull
    wording: >-
      A Moderate survival roll gets you into a suit in one round. Without one, roll stamina in each
      round to stay conscious. The first roll is Easy, and each is a band harder than the last.
    keywords: [vacuum, decompression, spaced, no air, space suit]
