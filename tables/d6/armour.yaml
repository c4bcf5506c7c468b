source: reup-transcribed
status: recovered
rows:
  - {id: stormtrooper, name: Stormtrooper armour, physical: 2D, energy: 1D, dexterity_penalty: 1, keywords: [armor]}
