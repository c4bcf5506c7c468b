# `damage` has a code for each ring of the blast, and `radii` has each ring's outer edge, in metres.
source: reup-transcribed
status: recovered
damage_type: physical
rows:
  - {id: fragmentation-grenade, name: Fragmentation grenade, damage: &blast 5D/4D/3D/2D, radii: &radii [2, 4, 6, 10], short: 7, medium: 20, long: 40, keywords: [frag grenade], page: 356}
  - {id: ion-grenade, name: Ion grenade, damage: 7D/5D/3D/2D, radii: [2, 4, 6, 10], damage_type: energy, short: 7, medium: 20, long: 40, note: It does ion damage., ruling: ion-damage, page: 356}
  - {id: stun-grenade, name: Stun grenade, damage: 6D/5D/3D/2D (stun), radii: [2, 4, 6, 8], short: 7, medium: 20, long: 40, ruling: unlisted-damage-types, page: 357}
  - {id: thermal-detonator, name: Thermal detonator, damage: 10D/8D/5D/2D, radii: [2, 8, 12, 20], short: 4, medium: 7, long: 12, ruling: unlisted-damage-types, page: 358}
  - {id: grenade-launcher, name: Grenade launcher, kind: ranged, skill: missile weapons, damage: *blast, radii: *radii, short_from: 0, short: 250, medium: 350, long: 500, fire_rate: 1, ammo: 4, note: "It fires fragmentation, ion or stun grenades, and does their damage.", page: 357}
