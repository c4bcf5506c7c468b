source: reup-transcribed
status: recovered
shown_on: d6/weapons
rows:
  - id: weapon-range
    name: Range
    wording: Under {point_blank} m is point-blank. Nothing hits past a weapon's long range.
    numbers: {point_blank: 3}
    terms: [point-blank]
    keywords: [distance]
  - id: fire-rate
    name: Shots past the fire rate
    status: ruling
    source: base-odds
    wording: We work out several shots in a round with any weapon, and note its listed fire rate.
    reason: Nearly every weapon lists one shot a round, yet the rules for several actions assume more.
    on_screen: no
  - id: damage-types
    name: Energy and physical damage
    wording: Blasters and lightsabers do energy damage. Bullets and other melee weapons do physical damage.
  - id: bowcaster-damage
    name: A bowcaster's damage
    status: ruling
    source: base-odds
    wording: A bowcaster does physical damage.
    reason: Our sources don't say, and they name only blasters and lightsabers as energy weapons.
    other_reading: It does energy damage.
    on_screen: no
