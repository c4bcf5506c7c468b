# `margin` is the damage total less the resistance total.
source: reup-transcribed
status: recovered
page: 100–101
rows:
  - {id: none, name: No effect, margin: up to 0, injury: healthy}
  - {id: stunned, name: Stunned, margin: 1-3, injury: stunned}
  - {id: wounded, name: Wounded, margin: 4-8, injury: wounded}
  - {id: incapacitated, name: Incapacitated, margin: 9-12, injury: incapacitated}
  - {id: mortally_wounded, name: Mortally wounded, margin: 13-15, injury: mortally_wounded}
  - {id: killed, name: Killed, margin: 16 up, injury: killed, keywords: [dead]}
