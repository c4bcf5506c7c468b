# `stops` is how many dice of damage it keeps from someone behind it. Without it, all are stopped.
source: reup-transcribed
status: recovered
page: 94
rows:
  - {id: none, name: No serious harm, margin: up to 3}
  - {id: light, name: Lightly damaged, margin: 4-8, stops: 4}
  - {id: heavy, name: Heavily damaged, margin: 9-12, stops: 2}
  - {id: severe, name: Severely damaged, margin: 13-15, stops: 1}
  - {id: destroyed, name: Destroyed, margin: 16 up, stops: 0}
