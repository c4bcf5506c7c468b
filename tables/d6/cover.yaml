# `dice` are added to the attack's difficulty. One row of each kind may apply at once.
source: reup-transcribed
status: recovered
rows:
  - {id: light-smoke, name: Light smoke, kind: smoke, dice: 1, keywords: [fog]}
  - {id: thick-smoke, name: Thick smoke, kind: smoke, dice: 2}
  - {id: very-thick-smoke, name: Very thick smoke, kind: smoke, dice: 4}
  - {id: poor-light, name: Poor light, kind: light, dice: 1, keywords: [dim]}
  - {id: moonlight, name: Moonlight, kind: light, dice: 2, keywords: [night]}
  - {id: darkness, name: Full darkness, kind: light, dice: 4, keywords: [dark]}
  - {id: quarter, name: A quarter hidden, kind: solid, dice: 1}
  - {id: half, name: Half hidden, kind: solid, dice: 2, keywords: [half cover]}
  - {id: three-quarters, name: Three quarters hidden, kind: solid, dice: 4}
