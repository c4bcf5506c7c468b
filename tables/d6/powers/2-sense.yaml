# The manual's page on the Force describes the keys.
source: reup-transcribed
status: recovered
rows:
  - id: beast-languages
    name: Beast languages
    page: 160
    rolls:
      - skill: sense
        cases:
          - {id: tame-friendly-animal, name: A tame or friendly animal, band: easy}
          - {id: wild-animal, name: A wild animal, band: moderate}
          - {id: wild-animal-2, name: "A wild animal, at its worst", band: difficult}
          - {id: predator-fierce-animal, name: A predator or a fierce animal, band: very-difficult}
          - {id: predator-fierce-animal-2, name: "A predator or a fierce animal, at its worst", band: heroic}
    requires: [life-sense, projective-telepathy, receptive-telepathy, translation]
    lasts: kept-up
    effect: >-
      You can follow what an animal means, and make it understand you. If you are riding it, its
      orneriness is 2D lower, down to 0D.
  - id: combat-sense
    name: Combat sense
    page: 160
    rolls:
      - skill: sense
        band: moderate
        extras:
          - {id: opponent-after-first, name: Each opponent after the first, add: 3, each: yes}
    requires: [danger-sense, life-detection]
    lasts: rounds
    rounds: 10
    bonuses:
      - {to: [shot, melee, reaction], pips: 2}
    effect: >-
      For 10 rounds you add 2 to your attacks and defences, and this costs no upkeep. You also
      choose when to act in each round, without rolling initiative. If several people use it,
      whoever rolled highest chooses.
    rulings:
      - >-
        The bonus counts only against the opponents whom you included in the difficulty. The
        defences are dodges and parries, since resisting damage is not a skill. Raising it is an
        action as usual.
  - id: danger-sense
    name: Danger sense
    page: 161
    rolls:
      - {skill: sense, band: moderate, against: [control], against_if: the attacker has Force skills, only_if: trained, combine: higher}
    requires: [life-detection]
    lasts: kept-up
    effect: >-
      Anyone who means to attack you must say so a round early. An attacker with Force skills may
      roll control to hide it. That is not an action, but their wounds count against it.
    rulings:
      - >-
        The book gives both Moderate and the attacker's roll as the difficulty. We use whichever is
        higher. Some tables add them.
    keywords: [sense an attack, bad feeling]
  - id: direction-sense
    name: Direction sense
    page: 161
    rolls:
      - {skill: sense, band: easy, proximity: yes}
    lasts: kept-up
    margin_of: sense
    margins:
      - {span: 0-9, says: You know roughly which way}
      - {span: 10 up, says: "You know exactly which way, and how far"}
    effect: >-
      You feel which way a place or an object lies. It can't find a living being.
  - id: instinctive-astrogation
    name: Instinctive astrogation
    page: 161
    rolls:
      - skill: sense
        cases:
          - {id: moderate-route-easier, name: A Moderate route or easier, band: moderate}
          - {id: difficult-route, name: A Difficult route, band: moderate, add: 5}
          - {id: very-difficult-route, name: A Very Difficult route, band: moderate, add: 10}
          - {id: heroic-route, name: A Heroic route, band: moderate, add: 15}
    requires: [magnify-senses]
    effect: >-
      You feel your way to a hyperspace route without a nav computer. If you succeed, the
      astrogation roll is Easy. If you fail by 1 to 5 it is Very Difficult, and by more than that,
      Heroic.
  - id: life-detection
    name: Life detection
    page: 161
    rolls:
      - skill: sense
        cases:
          - {id: force-sensitive-trained, name: Someone Force-sensitive or trained, band: very-easy}
          - {id: anyone-else, name: Anyone else, band: moderate}
        relationship: added
    lasts: kept-up
    margin_against: [control, perception]
    margin_of: sense
    margins:
      - {span: 0-9, says: You know where they are}
      - {span: 10 up, says: "You also know if they are Force-sensitive or trained, and who they are if you have met"}
    effect: >-
      You know where every thinking being is within 10 m. When any approach, roll sense once, and
      each of them rolls control or Perception against it. These rolls are not actions, but wounds
      count against them.
    keywords: [sense people nearby]
  - id: life-sense
    name: Life sense
    page: 161
    rolls:
      - {skill: sense, band: very-easy, against: [control], against_if: they are hiding from you, proximity: yes, relationship: added}
    requires: [life-detection]
    lasts: kept-up
    effect: >-
      You find one particular person, and know how badly they are hurt or ill. While you keep it up,
      you can track them.
    keywords: [find someone with the Force, sense a person]
  - id: life-web
    name: Life web
    page: 161
    rolls:
      - skill: sense
        cases:
          - {id: tens-billions, name: Tens of billions, band: very-easy}
          - {id: billions, name: Billions, band: easy}
          - {id: hundreds-millions, name: Hundreds of millions, band: moderate}
          - {id: tens-millions, name: Tens of millions, band: difficult}
          - {id: millions, name: Millions, band: very-difficult}
          - {id: hundreds-thousands, name: Hundreds of thousands, band: heroic}
        proximity: yes
    requires: [life-detection, life-sense, sense-force]
    time: 2 days
    margin_of: sense
    margins:
      - {span: 0-9, says: You know roughly which way}
      - {span: 10 up, says: You also know roughly how far}
    effect: >-
      You sense the nearest large population of one species, if it numbers at least 100,000. Choose
      a species that you know well when you learn the power. Each other species costs 3 Character
      Points. Add 1D for every 2 more days that you concentrate.
  - id: magnify-senses
    name: Magnify senses
    page: 162
    rolls:
      - {skill: sense, band: very-easy, proximity: yes}
    time: 3 rounds
    effect: >-
      You can see, hear or smell things that are too distant or faint for you. It gives you no new
      senses.
  - id: merge-senses
    name: Merge senses
    page: 162
    rolls:
      - {skill: sense, band: moderate, proximity: yes}
    requires: [magnify-senses]
    time: 3 rounds
    effect: >-
      You perceive through an animal, while your own body lies helpless. You suffer half of any
      damage that it does. To send it into danger or against its nature, roll sense against its
      willpower. You break the link with a Moderate roll, and it breaks if either of you dies.
  - id: postcognition
    name: Postcognition
    page: 162
    rolls:
      - skill: sense
        cases:
          - {id: under-2-hours, name: Under 2 hours ago, band: easy}
          - {id: up-to-week, name: Up to a week ago, band: moderate}
          - {id: up-to-6, name: Up to 6 months ago, band: difficult}
          - {id: up-to-year, name: Up to a year ago, band: very-difficult}
          - {id: up-to-2, name: Up to 2 years ago, band: heroic}
        extras:
          - {id: year-further-back, name: Each year further back, add: 10, each: yes}
          - {id: minute-saved-up, name: "Each minute saved, up to 4", add: 10, each: yes}
    requires: [hibernation-trance, life-detection, sense-force]
    time: 5 minutes
    effect: >-
      You hold an object and see its past. Say how far back you are looking before you roll. A
      success shows only a blur. With twice the difficulty, everything is clear except the main
      sense, and with three times, all of it is.
    rulings:
      - >-
        The book says that you must beat the difficulty. We let you equal it, as with every other
        roll.
    keywords: [see the past, psychometry]
  - id: predict-natural-disaster
    name: Predict natural disaster
    page: 162
    rolls:
      - skill: sense
        cases:
          - {id: living-here-over, name: Living here over a year, band: easy}
          - {id: living-here-6, name: Living here 6 to 12 months, band: moderate}
          - {id: living-here-1, name: Living here 1 to 6 months, band: difficult}
          - {id: living-here-under, name: Living here under a month, band: very-difficult}
        extras:
          - {id: 5-minutes-saved, name: "Each 5 minutes saved, down to 1 minute", bands: 1, each: yes}
          - {id: 12-hours-further, name: Each 12 hours further ahead, bands: 1, each: yes}
    requires: [danger-sense, life-detection, magnify-senses, weather-sense]
    time: 15 minutes
    effect: >-
      You foresee an earthquake, flood, eruption, great storm or the like in the area, up to 12
      hours ahead.
    notes:
      - >-
        A large or obvious disaster is easier to foresee. The gamemaster decides by how much.
  - id: receptive-telepathy
    name: Receptive telepathy
    page: 163
    rolls:
      - skill: sense
        cases:
          - {id: willing-friend, name: A willing friend, band: very-easy}
          - {id: resists, name: Someone who resists, resisted: yes, usual_for: [resisting]}
        against: [control, perception]
        proximity: yes
        relationship: added
    requires: [life-detection, life-sense]
    lasts: kept-up
    kept_up_if: the target is willing, and stays within the same row of the proximity table
    on: other
    keywords: [read minds]
    effect: >-
      You read one person's present thoughts and feelings. Roll again for each other person. It
      doesn't work on droids. With twice the difficulty you can also search their last 24 hours of
      memory, which takes the whole of another round.
  - id: sense-force
    name: Sense Force
    page: 163
    rolls:
      - skill: sense
        cases:
          - {id: whole-area, name: A whole area, band: moderate}
          - {id: one-detail-object, name: One detail or object, band: difficult}
        proximity: yes
    effect: >-
      You feel the Force in a place or an object: how strong it is, whether it is light or dark, and
      roughly what lives there. You can't pick out individuals.
  - id: sense-force-potential
    name: Sense Force potential
    page: 163
    rolls:
      - skill: sense
        cases:
          - {id: willing-friend, name: A willing friend, band: moderate}
          - {id: resists, name: Someone who resists, band: moderate, resisted: yes, usual_for: [resisting]}
        against: [control, perception]
    requires: [life-detection, life-sense, receptive-telepathy, sense-force]
    time: 6 rounds
    effect: >-
      You probe someone's mind to learn whether they are Force-sensitive. If so, you are flung
      backwards, and the stronger they are the further you go. The book lists no damage for that.
  - id: sense-path
    name: Sense path
    page: 163
    rolls:
      - {skill: sense, band: moderate}
    requires: [emptiness, hibernation-trance]
    lasts: kept-up
    effect: >-
      You have a vision, in symbols, of whether your deeds or plans lead to the dark side. It also
      shows how your atonement is going.
  - id: shift-sense
    name: Shift sense
    page: 164
    rolls:
      - skill: sense
        cases:
          - {id: simple-heat-scent, name: "Something simple, such as heat or a scent", band: moderate}
          - {id: unusual-infrared-comm, name: "Something unusual, such as infrared or a comm signal", band: difficult}
          - {id: precise-one-rare, name: "Something precise, such as one rare gas", band: very-difficult}
    requires: [magnify-senses]
    lasts: kept-up
    effect: >-
      You tune one of your senses to something that it couldn't detect before. You can tell that a
      signal is there, but not what it says.
  - id: translation
    name: Translation
    page: 164
    rolls:
      - skill: sense
        cases:
          - {id: living-speaker, name: A living speaker, band: moderate}
          - {id: droid, name: A droid, band: difficult}
        extras:
          - {id: being-cryptic, name: They are being cryptic, add: 5}
          - {id: written-down, name: It is written down, add: 20}
    requires: [life-sense, projective-telepathy, receptive-telepathy]
    lasts: kept-up
    effect: >-
      You can understand and speak a language that you have just heard or read. One roll covers
      everyone who uses it.
  - id: weather-sense
    name: Weather sense
    page: 164
    rolls:
      - skill: sense
        cases:
          - {id: living-here-over, name: Living here over a year, band: easy}
          - {id: living-here-6, name: Living here 6 to 12 months, band: moderate}
          - {id: living-here-1, name: Living here 1 to 6 months, band: difficult}
          - {id: living-here-under, name: Living here under a month, band: very-difficult}
        proximity: yes
    requires: [magnify-senses]
    lasts: kept-up
    effect: >-
      You know what the weather here will do for the next 4 hours.
    notes:
      - >-
        The gamemaster decides how much harder odd conditions or a longer forecast make it.
