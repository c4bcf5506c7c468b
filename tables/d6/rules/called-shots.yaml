source: reup
status: stated
shown_on: d6/called-shots
rows:
  - id: called-shot
    name: Called shots
    wording: >-
      Aim at something small, and add dice to the difficulty: the shorter it is, the more. A hit
      knocks an item away, seizes a limb, pins the target, or adds {damage}D to damage, as you
      intended.
    numbers: {damage: 1}
    limits: {damage: 0-20}
    terms: [called shot]
    keywords: [aim, aimed shot, shoot the gun, shoot it out of his hand, small target, trick shot,
      aim for something tiny]
  - id: size-boundaries
    name: A called shot between two sizes
    status: ruling
    source: base-odds
    wording: >-
      If the length of a called shot's target fits two rows of the table, use the easier one.
    reason: The book's lengths overlap at their ends.
    on_screen: no
  - id: hit-location
    name: Hit locations
    wording: >-
      Call a shot at a part of a body of human build. The part changes both the difficulty and the
      damage.
    keywords: [body part, aim, aim for the head, shoot him in the leg]
    on_screen: no
  - id: damage-bonuses
    name: Bonuses to damage
    status: ruling
    source: base-odds
    wording: >-
      What a location, a called shot or a trick adds to damage comes after the weapon's maximum,
      and counts on stun too.
    reason: The book limits Strength plus the weapon, and rolls stun damage like any other.
    on_screen: no
  - id: lasting-effects
    name: Lasting effects
    wording: >-
      If the gamemaster wishes, enough damage to one part has an effect on top of wound penalties.
      All but the chest's last until the part heals, which tends to take days.
    keywords: [crippled, maimed, critical injury, limp, broken arm, leg wound, drop what I hold, hurt hand,
      injured arm penalty]
    on_screen: no
  - id: random-location
    name: Random hit location
    wording: Roll {dice}D on the table to see where a hit lands.
    numbers: {dice: 2}
    limits: {dice: 1-10}
    keywords: [where hit, location roll]
    on_screen: no
  - id: either-arm
    name: Letting either arm be hit
    status: ruling
    source: base-odds
    wording: >-
      As an option, the lowest roll for a hit location hits either arm, with even odds.
    reason: The table starts below what its dice can roll, so as printed the right arm is never hit.
    other_reading: Use the table as printed.
  - id: knockout
    name: Knockout
    wording: >-
      In brawling or melee, call a shot to the head for half damage. A blow worth {levels} wound
      levels or more knocks the target out, for an hour for each point by which you beat the
      difficulty. The target suffers only half those wound levels, rounded down.
    numbers: {levels: 2}
    limits: {levels: 0-10}
    keywords: [KO, knock out, unconscious, sap, nonlethal, knock him out cold, pistol whip,
      club on the head, hit without killing]
  - id: wound-levels
    name: Counting wound levels
    status: ruling
    source: base-odds
    wording: >-
      For a knockout, stunned is the first wound level. Then come wounded, wounded twice,
      incapacitated, mortally wounded and killed. A blow too light to knock out is halved too, and
      so does nothing.
    reason: The option speaks of wound levels, which the damage chart doesn't number.
  - id: knockout-half-damage
    name: A knockout's half damage
    status: ruling
    source: base-odds
    wording: >-
      A knockout's damage is rolled in full. Its “half damage” is the halving of the wound levels.
    reason: The book mentions both halvings, and they read best as one rule said twice.
    other_reading: Halve the damage total too, rounded down.
    on_screen: no
  - id: knockout-head-bonus
    name: A knockout and the head
    status: ruling
    source: base-odds
    wording: A knockout takes the head's difficulty, but not its bonus to damage.
    reason: The blow is meant to spare the target, and the bonus would make nearly any hit enough.
    other_reading: It gets the bonus.
    on_screen: no
  - id: knockout-hours
    name: A knockout's hours
    status: ruling
    source: base-odds
    wording: >-
      A knockout's hours are counted from the final difficulty, with any reaction and modifiers. A
      tie knocks out for less than an hour.
    reason: The book doesn't say which difficulty it means, nor what no hours at all would be.
    on_screen: no
