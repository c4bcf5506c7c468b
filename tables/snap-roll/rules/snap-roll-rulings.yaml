source: base-odds
status: ruling
shown_on: snap-roll/rule
rows:
  - id: cut-before-armour
    name: The cut and armour
    wording: The cut comes off before armour, and is never less than nothing.
    reason: The post borrows from Parry, which comes off before soak. Poor Handling should not add damage.
  - id: reach-not-pass
    name: How many rolls
    wording: >-
      A roll may take the craft or the pilot up to a threshold. One that would pass it disables the
      craft or drops the pilot.
    reason: The post counts rolls this way, and a craft is out only once a threshold is exceeded.
  - id: linked-each
    name: Linked, a roll for each hit
    wording: You may roll against each hit of a Linked weapon, and you pay for each roll.
    reason: The post is silent on Linked weapons. Parry works this way, so it is our default.
  - id: linked-one
    name: Linked, one roll for one hit
    wording: You may roll once in an attack, and it cuts one of the hits.
    reason: The post is silent on Linked weapons. The official Barrel Roll works this way.
    on_screen: no
  - id: linked-all
    name: Linked, one roll for all hits
    wording: You may roll once in an attack, and it cuts every one of the hits.
    reason: The post is silent on Linked weapons, and pictures one roll slipping part of a volley.
    on_screen: no
  - id: suit-or-species
    name: A hardy species in a flight suit
    wording: Pay the lower of the two prices. They don't add up.
    reason: The post doesn't say how the two combine.
    on_screen: no
