game: rhand
rows:
  - id: morningstar
    name: "Rhand: Morningstar Missions"
    credit: >-
      By Leading Edge Games. We cover section R-FRP-8.1.3.3, which introduces the Action/Reaction
      table.
  - id: morningstar-transcribed
    name: Rhand, as a fan transcribed it
    credit: >-
      One transcription, at operationsevenswords.com, of which only the start could be read. Not
      checked against print.
    links: [https://operationsevenswords.com]
