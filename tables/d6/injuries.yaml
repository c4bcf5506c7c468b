# From best to worst. `rule` is the entry in rules/damage.yaml that says what the state does.
source: reup-transcribed
status: recovered
page: 100–101
rows:
  - {id: healthy, name: Healthy}
  - {id: stunned, name: Stunned, rule: stunned}
  - {id: wounded, name: Wounded, rule: wounded}
  - {id: wounded_twice, name: Wounded twice, rule: wounded-twice}
  - {id: incapacitated, name: Incapacitated, rule: incapacitated, can_act: no}
  - {id: mortally_wounded, name: Mortally wounded, rule: mortally-wounded, can_act: no}
  - {id: killed, name: Killed, can_act: no}
