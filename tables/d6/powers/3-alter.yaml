# The manual's page on the Force describes the keys.
source: reup-transcribed
status: recovered
rows:
  - id: force-push
    name: Force push
    called: Force push
    page: 164
    rolls:
      - skill: alter
        against: [control, strength]
        extras:
          - {id: full-5-m, name: Each full 5 m away, add: 3, each: yes}
    requires: [concentration, life-detection, telekinesis]
    dark_side_if: it kills someone
    on: group
    lost_per_target: 1
    harm: {by: table, fells: yes, dark_if: kills}
    margin_of: alter
    margins:
      - {span: 0-5, metres: 2, damage: 2D}
      - {span: 6-10, metres: 3, damage: 3D}
      - {span: 11-15, metres: 5, damage: 4D}
      - {span: 16-20, metres: 10, damage: 5D}
      - {span: 21 up, metres: 15, damage: 6D}
    effect: >-
      You knock someone whom you can see backwards and off their feet. They take the damage only if
      they hit something solid. You can push several people who stand together with one roll, losing
      1D for each after the first. They resist separately. You may roll fewer dice than you have.
    rulings:
      - >-
        Only a full 5 m adds to the difficulty, so a push at arm's length adds nothing. The damage
        is physical, and Strength and armour resist it as usual.
    keywords: [shove with the Force, knock back]
  - id: injure-kill
    name: Injure/kill
    page: 165
    rolls:
      - {skill: alter, against: [control, perception]}
    requires: [life-detection, life-sense]
    dark_side_points: 1
    on: other
    harm: {by: margin, touch: yes}
    effect: >-
      You harm someone by touching them. In a fight, you must hit them with brawling in the same
      round. Take their roll from your alter total, and read what is left on the damage chart.
    rulings:
      - >-
        The touch is an action of its own, and does no damage. Armour is no help, as they don't roll
        Strength.
  - id: kinetic-combat
    name: Kinetic combat
    page: 165
    rolls:
      - {skill: alter, band: difficult}
    requires: [telekinesis]
    lasts: rounds
    strikes: {using: weapon, metres: 10}
    effect: >-
      You wield a lightsaber or another melee weapon with your mind, up to 10 m away. Use its usual
      skill, with the usual penalty for several actions. You may attack only once in the first
      round.
    rulings:
      - >-
        The book speaks of later rounds, but doesn't let you keep it up. So you roll alter again
        each round. Some tables keep it up, which costs the same die.
  - id: telekinesis
    name: Telekinesis
    page: 165
    rolls:
      - skill: alter
        cases:
          - {id: up-to-1, name: Up to 1 kg, band: very-easy, damage: 1D}
          - {id: up-to-10, name: Up to 10 kg, band: easy, damage: 2D}
          - {id: up-to-100, name: Up to 100 kg, band: moderate, damage: 4D, usual_for: [a-person]}
          - {id: up-to-1-tonne, name: Up to 1 tonne, band: difficult, damage: 3D, scale: speeder}
          - {id: up-to-10-tonnes, name: Up to 10 tonnes, band: very-difficult, damage: 3D, scale: starfighter}
          - {id: up-to-100-tonnes, name: Up to 100 tonnes, band: heroic, damage: 5D, scale: starfighter}
        against: [control, perception]
        against_if: you lift them against their will
        proximity: yes
        extras:
          - {id: 10-m-round, name: Each 10 m a round faster, add: 5, each: yes}
          - {id: gentle-turns, name: Gentle turns, add: 1, add_to: 5}
          - {id: easy-manoeuvres, name: Easy manoeuvres, add: 6, add_to: 10}
          - {id: complex-manoeuvres-fencing, name: "Complex manoeuvres, such as fencing", add: 11, add_to: 25}
    lasts: kept-up
    dark_side_if: you use it to attack someone
    harm: {by: weight, aimed_with: control, aimed_at: easy, dark_if: attacks}
    keywords: [lift, levitate, throw with the Force, move things with your mind, pull with the Force,
      move an object with the Force, call my lightsaber]
    effect: >-
      You lift an object or a person that you can see, even yourself, and move it 10 m a round in a
      straight line. Roll again for each other thing that you lift. To hit someone with it, also
      roll control against their dodge, or against Easy if they don't dodge. Its weight sets the
      damage.
    rulings:
      - >-
        The book's two lists disagree about exactly 1 kg. We put it in the first row of both.
      - >-
        Dashing a person against something solid is an attack on them. It does the damage for their
        own weight and needs no control roll, since a wall can't dodge.
