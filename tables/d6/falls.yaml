source: reup-transcribed
status: recovered
page: 96–97, 103–104
rows:
  - {id: from-3, name: A fall from 3 m, metres: 3-6, damage: 2D}
  - {id: from-7, name: A fall from 7 m, metres: 7-12, damage: 3D}
  - {id: from-13, name: A fall from 13 m, metres: 13-18, damage: 4D}
  - {id: from-19, name: A fall from 19 m, metres: 19-30, damage: 5D}
  - {id: from-31, name: A fall from 31 m, metres: 31-50, damage: 7D}
  - {id: from-51, name: A fall from 51 m, metres: 51 up, damage: 9D}
