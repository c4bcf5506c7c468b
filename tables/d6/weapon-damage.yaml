# The id is the result on the chart for objects, and `loses` is in dice of damage.
source: reup-transcribed
status: recovered
page: 96–97, 103–104
rows:
  - {id: light, name: Lightly damaged, loses: 1}
  - {id: heavy, name: Heavily damaged, loses: 2, difficulty: 10}
  - {id: severe, name: Severely damaged, ruined: Unusable until repaired}
  - {id: destroyed, name: Destroyed, ruined: Destroyed}
