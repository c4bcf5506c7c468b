source: reup-transcribed
status: recovered
damage_type: physical
rows:
  - {id: knife, name: Knife, band: very-easy, damage: STR+1D, maximum: 6D, note: Small ones do less.}
  - {id: club, name: Club, band: very-easy, damage: STR+1D}
  - {id: vibro-ax, name: Vibro-ax, band: moderate, damage: STR+2D, maximum: 7D, note: Some models do up to STR+3D+1., keywords: [vibroaxe]}
  - {id: force-pike, name: Force pike, band: moderate, damage: STR+2D}
  - {id: lightsaber, name: Lightsaber, band: difficult, damage: 5D, damage_type: energy, backfires_past: 10, keywords: [lightsabre]}
