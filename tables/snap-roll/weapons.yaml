# All at planetary scale. A vehicle's own row says how many are Linked, and its shots.
source: narrative-data
status: recovered
rows:
  - {id: light-laser, name: Light laser, damage: 5, critical: 3}
  - {id: medium-laser, name: Medium laser, damage: 6, critical: 3, keywords: [laser cannon]}
  - {id: heavy-laser, name: Heavy laser, damage: 6, critical: 3}
  - {id: light-ion, name: Light ion, damage: 5, critical: 4, ion: yes, keywords: [ion cannon]}
  - {id: auto-blaster, name: Auto-blaster, damage: 3, critical: 5}
  - {id: light-blaster, name: Light blaster, damage: 4, critical: 4}
  - {id: heavy-blaster, name: Heavy blaster, damage: 5, critical: 4}
  - {id: torpedoes, name: Torpedoes, damage: 8, critical: 2, breach: 6, linked: 1, slow_firing: 1, keywords: [proton torpedo]}
  - {id: missiles, name: Missiles, damage: 6, critical: 3, breach: 4, linked: 1, slow_firing: 1, keywords: [concussion missile]}
