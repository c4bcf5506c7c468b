# The id is the patient's state. A total below `same` leads to `worse`, and one above it to `better`.
source: reup-transcribed
status: recovered
page: 104–105
rows:
  - {id: wounded, name: Wounded, days: 3, same: 5-6, worse: wounded_twice, better: healthy}
  - {id: wounded_twice, name: Wounded twice, days: 3, same: 5-6, worse: incapacitated, better: wounded}
  - {id: incapacitated, name: Incapacitated, days: 14, same: 7-8, worse: mortally_wounded, better: wounded_twice}
  - {id: mortally_wounded, name: Mortally wounded, days: 35, same: 7-8, worse: killed, better: incapacitated}
