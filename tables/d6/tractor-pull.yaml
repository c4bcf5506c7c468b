source: reup-transcribed
status: recovered
page: 133–141
rows:
  - {id: held, name: Held in place, margin: 0-3}
  - {id: drawn_1, name: Drawn in one unit, margin: 4-8, units: 1, moves: 1}
  - {id: drawn_2, name: Drawn in two units, margin: 9-12, units: 2, moves: 2}
  - {id: drawn_3, name: Drawn in three units, margin: 13-15, units: 3, moves: 3}
  - {id: drawn_4, name: Drawn in four units, margin: 16 up, units: 4, moves: 4}
