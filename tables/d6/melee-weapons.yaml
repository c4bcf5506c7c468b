# A specialisation with the weapon's own name always fits it, so `specialisation` is only for another.
# The `skill` is melee combat unless given.
source: reup-transcribed
status: recovered
damage_type: physical
rows:
  - {id: amphistaff-quarterstaff, name: Amphistaff (quarterstaff), specialisation: amphistaff, band: easy, damage: STR+1D+1, maximum: 5D, page: 348}
  - {id: amphistaff-spear, name: Amphistaff (spear), specialisation: amphistaff, band: moderate, damage: STR+2D, maximum: 7D, page: 348}
  - {id: amphistaff-whip, name: Amphistaff (whip), specialisation: amphistaff, band: moderate, damage: STR+1D+2, maximum: 6D, page: 348}
  - {id: atlatl, name: Atlatl, band: very-easy, damage: STR+1D, maximum: 5D, page: 348}
  - {id: bayonet, name: Bayonet, band: easy, damage: STR+1D, page: 348}
  - {id: cesta, name: Cesta, band: easy, damage: STR+1D+1, maximum: 6D, page: 348}
  - {id: club, name: Club, band: very-easy, damage: STR+1D, page: 348}
  - {id: double-bladed-lightsaber, name: Double-bladed lightsaber, skill: lightsaber, band: difficult, damage: 5D, damage_type: energy, backfires_past: 10, note: "Very Difficult without the specialisation. With it, +5 to parry.", page: 350}
  - {id: electrostaff, name: Electrostaff, band: difficult, damage: STR+3D, maximum: 6D, stun_setting: yes, note: "With the specialisation, +5 to parry.", page: 348}
  - {id: force-pike, name: Force pike, band: moderate, damage: STR+2D, stun_setting: yes, ruling: unlisted-damage-types, page: 349}
  - {id: gaderffii-stick, name: Gaderffii stick, band: easy, damage: STR+1D, keywords: [gaffi stick], page: 349}
  - {id: hatchet, name: Hatchet, band: easy, damage: STR+2, page: 349}
  - {id: knife, name: Knife, band: very-easy, damage: STR+1D, maximum: 6D, note: Small ones do less., page: 349}
  - {id: lightsaber, name: Lightsaber, skill: lightsaber, band: difficult, damage: 5D, damage_type: energy, backfires_past: 10, keywords: [lightsabre], page: 350}
  - {id: short-lightsaber, name: Short lightsaber, skill: lightsaber, band: moderate, damage: 4D, damage_type: energy, backfires_past: 10, page: 351}
  - {id: spear, name: Spear, band: easy, damage: STR+1D+1, page: 349}
  - {id: staff, name: Staff, band: very-easy, damage: STR+1D, page: 349}
  - {id: stun-gauntlets, name: Stun gauntlets, skill: brawling, band: easy, damage: STR+2D (stun), damage_type: energy, ammo: 10, ruling: unlisted-damage-types, page: 349}
  - {id: throwing-knife-melee, name: Throwing knife (in melee), specialisation: knife, band: very-easy, damage: STR+2, maximum: 6D, page: 351}
  - {id: vibro-ax, name: Vibro-ax, band: moderate, damage: STR+2D, maximum: 7D, note: Some models do up to STR+3D+1., keywords: [vibroaxe], page: 350}
  - {id: vibroblade, name: Vibroblade, band: moderate, damage: STR+1D, maximum: 6D, note: Some models do up to STR+3D., page: 350}
