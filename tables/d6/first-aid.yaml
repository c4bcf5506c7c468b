# The id is the patient's state.
source: reup-transcribed
status: recovered
page: 100–101
rows:
  - {id: stunned, name: Out from stuns, band: easy, effect: Wakes}
  - {id: incapacitated, name: Incapacitated, band: moderate, effect: "Wakes, but can use no skill"}
  - {id: mortally_wounded, name: Mortally wounded, band: moderate, effect: Is stabilised}
