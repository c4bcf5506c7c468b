# The id is the wearer's result on the damage chart, and `loses` is in pips.
source: reup-transcribed
status: recovered
page: 96–97, 103–104
rows:
  - {id: wounded, name: Wounded, loses: 1}
  - {id: incapacitated, name: Incapacitated, loses: 3}
  - {id: mortally_wounded, name: Mortally wounded, ruined: Useless until repaired}
  - {id: killed, name: Killed, ruined: Destroyed}
