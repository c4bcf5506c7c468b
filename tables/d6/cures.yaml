# The id is the patient's state.
source: reup-transcribed
status: recovered
page: 104–105
rows:
  - {id: wounded, name: Wounded, bacta: {dice: 1, unit: hour}, surgery: {dice: 1, unit: day}}
  - {id: wounded_twice, name: Wounded twice, bacta: {dice: 1, unit: hour}, surgery: {dice: 1, unit: day}, status: ruling, source: base-odds, page: "", reason: The book lists no time for it.}
  - {id: incapacitated, name: Incapacitated, bacta: {dice: 4, unit: hour}, surgery: {dice: 3, unit: day}}
  - {id: mortally_wounded, name: Mortally wounded, bacta: {dice: 1, unit: day}, surgery: {dice: 6, unit: day}}
