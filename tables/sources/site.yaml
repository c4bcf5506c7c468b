rows:
  - id: base-odds
    name: Base Odds
    credit: Our own reading, where the sources are silent or disagree.
  - id: homebrew
    name: Homebrew
    credit: Rows that a reader or this site's owner added or changed. We haven't checked them.
