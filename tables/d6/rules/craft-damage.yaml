source: reup-transcribed
status: recovered
page: 109–118, 133–141
shown_on: d6/craft-damage
rows:
  - id: damage-to-a-craft
    name: Damage to a craft
    wording: >-
      Roll damage against the craft's body strength or hull, and look up the difference on the
      chart. Unlike a person, a craft is affected by a tie.
    keywords: [hull, body strength, ship damage, starship damage, our ship is hit, heavily damaged,
      lightly damaged, severely damaged, shields blown]
  - id: those-aboard
    name: Damage to those aboard
    wording: >-
      Anyone aboard whom the gamemaster thinks exposed takes the chart's damage, at character scale.
      When a starship is destroyed, its crew are killed.
    keywords: [passenger damage, crew damage, hurt when the ship is hit, people inside]
  - id: hurt-gunners
    name: Hurt gunners
    status: ruling
    source: base-odds
    page: ""
    wording: Gunners who are hurt with their weapon take the damage for those aboard.
    reason: It is the only damage that these rules give for people in a craft.
    on_screen: no
  - id: controls-ionized
    name: Controls ionized
    wording: >-
      Each ionized control takes {dice}D from the craft's manoeuvrability, shields, fire control and
      weapon damage, for this round and the next.
    numbers: {dice: 1}
    keywords: [ionised, ionization, ionisation, ion hit, controls scrambled]
  - id: frozen-controls
    name: Frozen controls
    wording: >-
      With as many controls ionized at once as the craft has manoeuvrability dice, the controls
      freeze for {rounds} rounds. The craft can do nothing, not even dodge. Its speed and course are
      fixed, and the pilot must still make the movement rolls or crash.
    numbers: {rounds: 2}
    limits: {rounds: 1-20}
  - id: counting-ionization
    name: Counting ionization
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The penalties for ionized controls add up, but take nothing below 0D. To see whether the
      controls freeze, count the whole dice of the craft's listed manoeuvrability, and at least one.
      The round in which they freeze counts as the first.
    reason: >-
      The book doesn't say how to count pips, lost dice, a craft with no manoeuvrability, or the
      rounds.
    on_screen: no
  - id: what-breaks
    name: What breaks
    wording: >-
      Whenever a craft is lightly, heavily or severely damaged, roll {dice}D on the table for a
      starship or for a vehicle to see what breaks.
    numbers: {dice: 1}
    limits: {dice: 1-1}
    keywords: [system damage, critical damage]
  - id: stepping-up
    name: What breaks when damage adds up
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      When new damage on top of old takes a craft to a worse level, roll for what breaks at that
      worse level only.
    reason: The book doesn't say which to roll on, and both would count one hit twice.
    on_screen: no
  - id: mending-a-hyperdrive
    name: Mending a hyperdrive
    wording: A damaged hyperdrive is mended in an hour, with a Moderate repair roll.
    on_screen: no
  - id: lost-moves
    name: Lost Moves
    wording: >-
      Each Move that a craft loses takes away the fastest speed that it has left. A craft that has
      lost {destroyed} Moves is destroyed.
    numbers: {destroyed: 5}
    limits: {destroyed: 1-20}
    keywords: [engine damage, drives, ship is slowed, lose a Move]
