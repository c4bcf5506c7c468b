rows:
  - id: base-odds
    name: Base Odds
    credit: Our own reading, where the sources are silent or disagree.
