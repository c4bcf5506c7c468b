source: reup-transcribed
status: recovered
page: 97
shown_on: d6/scale
rows:
  - id: scale
    name: Different scales
    wording: >-
      Find the difference between the dice for the two scales. If the attacker is the smaller, they
      add it to hit, and the target adds it to resist damage. If the attacker is the larger, they
      add it to damage, and the target adds it to dodge.
    keywords: [scale, scales, scale modifier, size difference, shooting a vehicle, shooting a walker,
      blaster against a vehicle, different sizes, shoot a ship with a blaster, shoot a person with a cannon,
      fighter against a capital ship, starfighter against a person]
  - id: scale-without-a-dodge
    name: A small target that stands still
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A target of a smaller scale adds the difference to any reaction, and gains nothing if it makes
      none.
    reason: The book adds the dice to a dodge roll, and gives them no other place.
    on_screen: no
  - id: scale-dice
    name: Rolling scale dice
    status: ruling
    source: base-odds
    page: ""
    wording: Scale dice join the roll that they are added to, which keeps its one Wild Die.
    reason: The book doesn't say, and every roll has just one Wild Die.
    on_screen: no
