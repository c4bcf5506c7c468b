source: base-odds
status: ruling
reason: An example of our own.
calculator: d6-movement
rows:
  - id: asteroid-run
    name: A freighter in thick asteroids
    story: >-
      You fly a YT-1300 with space transports {skill}, and its manoeuvrability adds {manoeuvrability}.
      Cruising through thick asteroids needs {needed}. You make it {success} of the time, and crash
      {collision} of the time.
    inputs: {craft: yt-1300, skill: 6D, terrain: difficult, speed: cruising}
  - id: through-the-crowd
    name: A chase through a market
    story: >-
      A thief ahead of you covers {rival} m a round. With running {skill}, pushing through the crowd
      at high speed needs {needed}. You cover {distance} m on average, and crash {collision} of the time.
    inputs: {mode: foot, skill: 5D, terrain: difficult, speed: high, rival: 10}
  - id: rhen-rams
    name: Rhen rams a speeder bike
    source: reup-transcribed
    status: recovered
    reason: ""
    story: >-
      Rhen is at high speed in Moderate terrain, with a difficulty of {difficulty}. To ram she needs
      {ram_needed}, and she rolls {skill}. The bike takes {ram_dice} damage, and her airspeeder {rammer_dice}.
    inputs: {skill: 24, terrain: moderate, difficulty: 12, speed: high, ram: "yes"}
    expect: {ram_needed: 22, rams: 1}
    expect_facts: {ram_dice: 6D, rammer_dice: 3D}
  - id: rhen-crashes
    name: Rhen crashes head-on
    source: reup-transcribed
    status: recovered
    reason: ""
    story: >-
      Another time, at high speed, she needs {needed} and rolls {skill}. That is the worst kind of
      failure, and she meets the other craft head-on. The damage is {collision_dice}.
    inputs: {skill: 11, terrain: very-difficult, speed: high, angle: head-on}
    expect: {needed: 35}
    expect_facts: {collision_dice: 13D}
