# `short`, `medium` and `long` are where each range ends, in metres.
source: reup-transcribed
status: recovered
damage_type: energy
rows:
  - {id: hold-out-blaster, name: Hold-out blaster, damage: 3D, short: 4, medium: 8, long: 12, fire_rate: 1}
  - {id: blaster-pistol, name: Blaster pistol, damage: 4D, short: 10, medium: 30, long: 120, fire_rate: 1}
  - {id: heavy-blaster-pistol, name: Heavy blaster pistol, damage: 5D, short: 7, medium: 25, long: 50, fire_rate: 1}
  - {id: blaster-carbine, name: Blaster carbine, damage: 5D, short: 25, medium: 50, long: 250, fire_rate: 1, long_range_penalty: 5}
  - {id: blaster-rifle, name: Blaster rifle, damage: 5D, short: 30, medium: 100, long: 300, fire_rate: 1}
  - {id: light-repeating-blaster, name: Light repeating blaster, damage: 6D, short: 50, medium: 120, long: 300, fire_rate: 1}
  - {id: e-web, name: E-Web, damage: 8D, short: 75, medium: 200, long: 500, keywords: [eweb]}
  - {id: bowcaster, name: Bowcaster, damage: 4D, short: 10, medium: 30, long: 50, fire_rate: 1, damage_type: physical, ruling: bowcaster-damage}
