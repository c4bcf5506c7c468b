source: reup-transcribed
status: recovered
page: 96–97, 103–104
rows:
  - {id: cold, name: Extreme cold, damage: 1D, each_round: yes, keywords: [freezing]}
  - {id: flame, name: A torch's flame, damage: 1D, each_round: yes, keywords: [fire]}
  - {id: socket, name: A wall socket, damage: 1D, each_round: yes, keywords: [electricity, shock]}
  - {id: acid, name: Undiluted acid, damage: 2D+1, each_round: yes}
  - {id: radiation, name: Intense radiation, damage: 3D, each_round: yes}
  - {id: power-line, name: A power line, damage: 9D, each_round: yes, keywords: [electricity, electrocution]}
  - {id: food-poisoning, name: Severe food poisoning, damage: 4D}
  - {id: poison, name: A fatal dose of poison, damage: 8D+2, keywords: [poison, venom, toxin]}
