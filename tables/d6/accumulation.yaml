source: reup-transcribed
status: recovered
page: 100–101
rows:
  - id: wounded
    name: Wounded
    state: wounded
    results: [wounded]
    becomes: wounded_twice
  - id: wounded-twice
    name: Wounded twice
    state: wounded_twice
    results: [wounded]
    becomes: incapacitated
  - id: incapacitated
    name: Incapacitated
    state: incapacitated
    results: [wounded, incapacitated]
    becomes: mortally_wounded
  - id: mortally-wounded
    name: Mortally wounded
    state: mortally_wounded
    results: [incapacitated, mortally_wounded]
    becomes: killed
