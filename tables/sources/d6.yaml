game: d6
rows:
  - id: reup
    name: "Star Wars: The Roleplaying Game, Revised, Expanded, Updated (REUP)"
    credit: >-
      A fan edition of West End Games' rules. We cover its sections Reaction Skills, Combat
      Options, Martial Arts and Damage, as d6db.com carries them.
    links: [https://d6db.com]
  - id: reup-transcribed
    name: REUP, as fans transcribed it
    credit: >-
      The GitHub repositories marek-somm/star-wars-d6 and Tatarana/r2-d6. Not checked against
      print.
    links: [https://github.com/marek-somm/star-wars-d6, https://github.com/Tatarana/r2-d6]
