source: reup-transcribed
status: recovered
page: 94
rows:
  - id: a-throw-scatters
    name: A throw that scatters
    story: >-
      A throw at {distance} m needs {difficulty}, and rolls {skill}. The direction die shows
      {direction}, which is straight back, and the scatter dice come to {scatter}. The troopers are
      {metres} m from the blast, and take {takes} damage.
    calculator: d6-grenade
    inputs: {weapon: fragmentation-grenade, distance: 20, difficulty: 14, skill: 11, direction: 4, scatter: 7}
    expect: {on_target: 0, metres: 7}
    expect_facts: {takes: 2D}
  - id: diving-clear
    name: A trooper dives clear
    story: >-
      A throw at {distance} m needs {difficulty}, rolls {skill} and lands on target. One trooper dodges
      for {dodge}, and takes {takes}.
    calculator: d6-grenade
    inputs: {weapon: fragmentation-grenade, distance: 16, difficulty: 13, skill: 17, dodge: 18}
    expect_facts: {takes: nothing}
  - id: a-tie-is-hit
    name: His friend is too slow
    story: Against the same {skill}, another dodges for {dodge}. That is only a tie, so he takes {takes} damage.
    calculator: d6-grenade
    inputs: {weapon: fragmentation-grenade, distance: 16, difficulty: 13, skill: 17, dodge: 17}
    expect_facts: {takes: 5D}
