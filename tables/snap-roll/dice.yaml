# S Success, A Advantage, F Failure, T Threat, ! Triumph, ? Despair, - blank.
source: narrative-data
status: recovered
rows:
  - {id: proficiency, name: Proficiency, letter: y, colour: yellow, faces: "- S S SS SS A SA SA SA AA AA !", keywords: [yellow die]}
  - {id: ability, name: Ability, letter: g, colour: green, faces: "- S S SS A A SA AA", keywords: [green die]}
  - {id: boost, name: Boost, letter: b, colour: blue, faces: "- - S SA AA A", keywords: [blue die]}
  - {id: challenge, name: Challenge, letter: r, colour: red, faces: "- F F FF FF T T FT FT TT TT ?", keywords: [red die]}
  - {id: difficulty, name: Difficulty, letter: p, colour: purple, faces: "- F FF T T T TT FT", keywords: [purple die]}
  - {id: setback, name: Setback, letter: k, colour: black, faces: "- - F F T T", keywords: [black die]}
