# The id is the patient's state. `saving_band` keeps a stabilised patient alive.
source: reup-transcribed
status: recovered
page: 104–105
rows:
  - {id: stunned, name: "Stunned, or out from stuns", band: very-easy, becomes: healthy}
  - {id: wounded, name: Wounded, band: easy, becomes: healthy}
  - {id: wounded_twice, name: Wounded twice, band: easy, becomes: wounded}
  - {id: incapacitated, name: Incapacitated, band: moderate, becomes: wounded_twice}
  - {id: mortally_wounded, name: Mortally wounded, band: difficult, becomes: incapacitated, saving_band: moderate}
