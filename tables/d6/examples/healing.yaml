source: reup-transcribed
status: recovered
page: 104–105
rows:
  - id: thannik-treats-himself
    name: Thannik can't treat himself
    story: >-
      Thannik is wounded twice, and has Technical {skill}. His wounds and the penalty for treating
      himself leave him {dice} to roll.
    calculator: d6-healing
    inputs: {state: wounded_twice, skill: 2D, own: "yes"}
    expect: {success: 0}
    expect_facts: {dice: no dice}
  - id: medpac-or-rest
    name: Medpac now, or rest?
    source: base-odds
    status: ruling
    page: ""
    reason: An example of our own.
    story: >-
      A pilot of Strength {strength} is incapacitated. With rest alone she recovers {rest.recovers} of
      the time. If a friend with first aid {skill} tries one medpac first, she recovers
      {recovers} of the time.
    calculator: d6-healing
    inputs: {method: compare, state: incapacitated, strength: 2D, skill: 4D}
