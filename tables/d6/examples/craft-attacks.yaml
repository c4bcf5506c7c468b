source: reup-transcribed
status: recovered
calculator: d6-craft-attack
rows:
  - id: gunner-at-a-tie
    name: A gunner fires at a TIE fighter
    story: >-
      With gunnery 5D and fire control {fire_control}, a gunner rolls {skill}. At medium range she
      needs {needed}, so that is a hit.
    inputs: {skill: 17, fire_control: 1D+2, difficulty: 12, damage: 4D, hull: 2D}
    expect: {needed: 12, hit: 1}
  - id: tie-dodges
    name: The TIE dodges
    story: >-
      Its pilot has 4D, and manoeuvrability {manoeuvrability}. He dodges for {defence_skill}, which
      replaces her {difficulty}. She now needs {needed}, and makes it {hit} of the time.
    inputs: {skill: 5D, fire_control: 1D+2, difficulty: 12, defence: normal, defence_skill: 20, manoeuvrability: 2D, damage: 4D, hull: 2D}
    expect: {needed: 20}
  - id: tie-dodges-fully
    name: A full dodge in a TIE
    story: >-
      Against a difficulty of {difficulty}, he does nothing but dodge, and rolls {defence_skill}. She
      needs {needed}, and makes it {hit} of the time.
    inputs: {skill: 5D, fire_control: 1D+2, difficulty: 15, defence: full, defence_skill: 15, manoeuvrability: 2D, damage: 4D, hull: 2D}
    expect: {needed: 30}
  - id: shields-aft
    name: All the shields to the back
    story: >-
      A freighter has hull {hull}, and puts all its {shields} of shields in the back arc. Against a
      shot from behind it resists with {resistance_dice}.
    inputs: {hull: 4D, shields: 2D}
    expect_facts: {resistance_dice: 6D}
  - id: shields-split
    name: Shields fore and aft
    story: >-
      If it splits them, the front and the back have {shields} each, and it resists with
      {resistance_dice} in either.
    inputs: {hull: 4D, shields: 1D}
    expect_facts: {resistance_dice: 5D}
  - id: ion-past-shields
    name: An ion cannon passes the shields
    story: >-
      A freighter has hull {hull}, and {shields} of shields in the arc that is hit. Against an ion
      cannon it resists with {resistance_dice} all the same.
    inputs: {hull: 4D, shields: 2D, ion: "yes"}
    expect_facts: {resistance_dice: 4D}
  - id: star-destroyer-beam
    name: A Star Destroyer's tractor beam
    story: >-
      The beam's {damage} gains the difference in scale against a freighter, which makes
      {damage_dice} against a hull of {hull}. A hit captures it {captured} of the time.
    inputs: {kind: tractor, skill: 20, difficulty: 13, damage: 6D, hull: 4D, attacker_scale: capital}
    expect_facts: {damage_dice: 12D}
  - id: freighter-resists
    name: The freighter resists
    story: >-
      The beam rolls {damage}, and the hull {hull}. The freighter is drawn in {units_drawn} units, and
      loses so many Moves that its drives are dead.
    inputs: {kind: tractor, skill: 20, difficulty: 13, damage: 35, hull: 11, attacker_scale: capital}
    expect: {result.drawn_4: 1, units_drawn: 4}
  - id: torpedo-at-a-fighter
    name: A torpedo at a fighter
    source: base-odds
    status: ruling
    reason: An example of our own.
    story: >-
      An X-wing fires a torpedo at short range at a TIE fighter that is cruising at {target_moves}
      units a round. Its pilot needs {needed}, and hits {hit} of the time.
    inputs: {attacker: x-wing-2, target: tie-fighter, range: short}
  - id: finishing-it-off
    name: A ship that is already damaged
    source: base-odds
    status: ruling
    reason: An example of our own.
    story: >-
      A TIE fighter fires at a severely damaged YT-1300 that doesn't dodge. Even light damage now
      finishes it, so the shot destroys it {destroyed} of the time.
    inputs: {attacker: tie-fighter, target: yt-1300, state: severe}
