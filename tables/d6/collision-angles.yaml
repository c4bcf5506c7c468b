source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: head-on, name: Head-on, dice: 3, arcs: [front]}
  - {id: side, name: From the side, dice: 0, arcs: [left, right]}
  - {id: glancing, name: "From behind, or glancing", dice: -3, arcs: [back]}
