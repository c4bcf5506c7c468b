# The id is the patient's state. A total below `same` leads to `falls_to`, and one above it to `rises_to`.
source: reup-transcribed
status: recovered
page: 104–105
rows:
  - {id: wounded, name: Wounded, days: 3, same: 5-6, falls_to: wounded_twice, rises_to: healthy}
  - {id: wounded_twice, name: Wounded twice, days: 3, same: 5-6, falls_to: incapacitated, rises_to: wounded}
  - {id: incapacitated, name: Incapacitated, days: 14, same: 7-8, falls_to: mortally_wounded, rises_to: wounded_twice}
  - {id: mortally_wounded, name: Mortally wounded, days: 35, same: 7-8, falls_to: killed, rises_to: incapacitated}
