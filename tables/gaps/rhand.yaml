game: rhand
rows:
  - id: other-rows
    name: The rest of the table
    instead: The book has hundreds of rows that we could not source. If you own it, add them to the table page.
    keywords: [missing rows, missing skill]
  - id: other-terrain
    name: Spotting outside a town
    instead: We don't have the figures for other terrain or arcs. If you do, add them as rows of your own.
    keywords: [forest, terrain]
  - id: combat
    name: Combat, healing and magic
    instead: See the book. This section has only the Action/Reaction system.
    keywords: [initiative, spells, knockout, hit location, who goes first]
