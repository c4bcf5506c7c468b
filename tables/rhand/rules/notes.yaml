# The key of notes. A row whose notes say `2` points to the rule `note-2`.
source: morningstar-transcribed
status: recovered
shown_on: rhand/table
rows:
  - id: note-1
    name: "Note 1: estimates"
    wording: >-
      An estimate that succeeds on the first try is within {percent}% of the truth. Each further try
      that it takes adds another {percent}% to the error.
    numbers: {percent: 10}
  - id: note-2
    name: "Note 2: on the move"
    wording: >-
      At Combat Speed or slower, roll once for each {feet} feet or each phase. If you go faster, divide
      the Base Odds by how many times Combat Speed you are going.
    numbers: {feet: 10}
    limits: {feet: 1-1000}
    terms: [Combat Speed]
    keywords: [running]
  - id: note-3
    name: "Note 3: injury"
    wording: >-
      To find an injury in points of physical damage (PD), divide your roll by your chance. Multiply
      that by a die, which the book writes as “(6)”, and then by {factor}.
    numbers: {factor: 5}
    keywords: [falling, hurt, how hurt if I fail]
  - id: injury-die
    name: The “(6)” in note 3
    source: base-odds
    status: ruling
    wording: “(6)” is one die of {sides} sides.
    numbers: {sides: 6}
    limits: {sides: 1-100}
    reason: The part of the book that we could read doesn't explain the brackets.
  - id: note-4
    name: "Note 4: finding the truth"
    wording: >-
      Roll twice. Two successes give you the truth, and one leaves you unsure. After two failures you
      believe what your opponent wants.
    keywords: [lie, bluff, deceive]
  - id: letters
    name: Letters in the book's rows
    wording: >-
      CS is Combat Speed, D a difficulty (usually 1–{hardest}) and T a trap's complexity. E is the
      environment: {fertile} if fertile, {desert} in desert, {mountains} in high mountains in winter
      and {ice} on an ice pack, and {equipped} less if you are well equipped.
    numbers: {hardest: 20, fertile: 2, desert: 8, mountains: 10, ice: 14, equipped: 4}
    on_screen: no
    keywords: [abbreviations, CS]
