source: reup-transcribed
status: recovered
shown_on: d6/weapons
rows:
  - id: weapon-range
    name: Range
    wording: >-
      A target less than {point_blank} m away is at point-blank range, unless the weapon's short
      range starts elsewhere. Nothing hits past a weapon's long range.
    numbers: {point_blank: 3}
    terms: [point-blank]
    keywords: [distance, how far does it shoot, long range, short range]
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
    keywords: [energy or physical]
  - id: bowcaster-damage
    name: A bowcaster's damage
    status: ruling
    source: base-odds
    wording: A bowcaster does physical damage.
    reason: Our sources don't say, and they name only blasters and lightsabers as energy weapons.
    other_reading: It does energy damage.
    on_screen: no
  - id: unlisted-damage-types
    name: Other kinds of damage
    status: ruling
    source: base-odds
    wording: >-
      A force pike, a stun grenade and a thermal detonator do physical damage. Stun gauntlets, energy
      balls, a riot gun and a flamethrower do energy damage.
    reason: >-
      Our sources give no kind, or both. Each follows its like: a melee weapon, a fragmentation
      grenade or a stun pistol.
    on_screen: no
  - id: armour-cover
    name: What a suit covers
    status: ruling
    source: base-odds
    wording: >-
      An attack that is aimed at a part which the suit doesn't cover meets no armour. Any other attack
      meets the whole suit, and a suit whose parts aren't listed covers them all.
    reason: Our sources list what some suits cover, but not what becomes of an ordinary attack.
    on_screen: no
  - id: ion-damage
    name: Ion weapons against people
    status: ruling
    source: base-odds
    wording: >-
      Armour resists an ion weapon as it does energy damage. The gamemaster decides whether it can
      harm the living at all.
    reason: Armour lists only physical and energy protection, and an ion gun is most like a blaster.
    on_screen: no
  - id: weapon-likes
    name: A weapon that lists only some figures
    status: ruling
    source: base-odds
    wording: >-
      A weapon whose stat block gives only some figures takes the rest from the listed weapon that
      it resembles, or else from the usual one of its kind. If no kind is given, it is a melee
      weapon if it adds Strength, a grenade if it has a blast, and otherwise ranged. If no number is
      given, one is carried. If the sheet has neither its skill nor that skill's attribute, it is
      used with Dexterity.
    reason: Stat blocks often give only a weapon's damage, and an attack needs the rest.
    on_screen: no
  - id: pasted-figures
    name: What a pasted stat block leaves open
    status: ruling
    source: base-odds
    wording: >-
      A weapon with one range has that as its longest, and is a melee weapon if that is point-blank.
      A grenade with one damage code weakens from ring to ring as the listed one does. Armour with
      one bonus has it against all damage, and armour with its own figures has only the penalties
      that they give. Of several suits, the strongest that isn't a helmet counts. A skill with a
      plus sign adds to its attribute. In other D6 games' blocks, Agility and Reflexes are
      Dexterity, Intellect is Knowledge, Acumen is Perception, and Physique is Strength.
    reason: Stat blocks come from many hands, and a sheet needs one figure for each of these.
    on_screen: no
