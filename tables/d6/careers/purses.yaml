source: reup-transcribed
status: recovered
page: 26
rows:
  - {id: poor, name: Poor, dice: 2D, times: 100}
  - {id: average, name: Average, keywords: [starting money, starting credits], dice: 2D, times: 250}
  - {id: rich, name: Rich, dice: 2D, times: 400}
