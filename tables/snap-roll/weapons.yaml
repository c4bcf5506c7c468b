# A vehicle's own row says how many are Linked, its shots and its arcs. One with no damage is harmless.
source: narrative-data
status: recovered
rows:
  - {id: light-laser, name: Light laser, damage: 5, critical: 3}
  - {id: medium-laser, name: Medium laser, damage: 6, critical: 3, keywords: [laser cannon]}
  - {id: heavy-laser, name: Heavy laser, damage: 6, critical: 3, range: short}
  - {id: quad-laser, name: Quad laser, damage: 5, critical: 3, accurate: 1, linked: 3}
  - {id: light-ion, name: Light ion, damage: 5, critical: 4, ion: yes, keywords: [ion cannon]}
  - {id: auto-blaster, name: Auto-blaster, damage: 3, critical: 5, auto_fire: yes}
  - {id: light-blaster, name: Light blaster, damage: 4, critical: 4}
  - {id: heavy-blaster, name: Heavy blaster, damage: 5, critical: 4}
  - {id: light-turbolaser, name: Light turbolaser, damage: 9, critical: 3, range: medium, breach: 2, slow_firing: 1}
  - {id: medium-turbolaser, name: Medium turbolaser, damage: 10, critical: 3, range: long, breach: 3, slow_firing: 1}
  - {id: torpedoes, name: Torpedoes, damage: 8, critical: 2, range: short, blast: 6, breach: 6, guided: 2, linked: 1, slow_firing: 1, keywords: [proton torpedo]}
  - {id: missiles, name: Missiles, damage: 6, critical: 3, range: short, blast: 4, breach: 4, guided: 3, linked: 1, slow_firing: 1, keywords: [concussion missile]}
  - {id: proton-bombs, name: Proton bombs, damage: 7, critical: 2, blast: 7, breach: 8}
  - {id: light-tractor, name: Light tractor beam, tractor: 2}
  - {id: medium-tractor, name: Medium tractor beam, range: short, tractor: 4}
  - {id: tracer, name: XX-23 tracer, guided: 3}
  - {id: harpoon, name: Harpoon, knockdown: yes, tractor: 3, keywords: [tow cable]}
  - {id: civilian-harpoon, name: Civilian harpoon, ensnare: 5, knockdown: yes}
  - {id: light-repeating-blaster, name: Light repeating blaster, personal: yes, damage: 11, critical: 3, range: extreme, auto_fire: yes, pierce: 1}
  - {id: heavy-repeating-blaster, name: Heavy repeating blaster, personal: yes, damage: 15, critical: 2, range: long, auto_fire: yes, pierce: 2, vicious: 1}
  - {id: concussion-grenades, name: Concussion grenades, personal: yes, damage: 10, critical: 4, range: extreme, blast: 8, breach: 1}
