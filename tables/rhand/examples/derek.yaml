source: morningstar
status: stated
rows:
  - id: derek-climbs
    name: Derek climbs a wall
    story: >-
      A stone wall has Base Odds {base_odds}, and Derek has Climbing {level}, so his chance is
      {chance}%. The climb takes {rolls} phases, and he makes every roll {all_succeed} of the time.
    calculator: rhand-action
    inputs: {feat: stone-wall, level: 3, rolls: 2}
    expect: {chance: 30}
  - id: derek-swings
    name: Derek swings on a rope
    story: >-
      The swing has Base Odds {base_odds}. With Climbing {level} that makes {chance}%, so he doesn't
      roll.
    calculator: rhand-action
    inputs: {feat: rope-swing, level: 3}
    expect: {chance: 180, all_succeed: 1}
  - id: derek-crosses
    name: Derek crosses the street
    story: >-
      A guard with Traps and Spotting {level} is {hexes} hexes from Derek, who has Infiltration
      {infiltration}. While Derek moves, the guard's chance is {chance}% each phase. The crossing takes
      {rolls} phases, so he is seen {seen} of the time.
    calculator: rhand-spotting
    inputs: {hexes: 18, moving: yes, infiltration: 1, level: 1, rolls: 2}
    expect: {base_odds: 28, chance: 28}
  - id: whole-rescue
    name: The odds of the whole rescue
    story: >-
      Derek makes all his own rolls {all_succeed} of the time, and stays unseen {unseen} of the time.
      The chance of both is {clean}.
    calculator: rhand-plan
    inputs: {levels: "Climbing@3,Infiltration@1"}
    expect: {all_succeed: 0.0675}
