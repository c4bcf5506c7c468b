source: reup-transcribed
status: recovered
page: 54–55
shown_on: d6/hiding
rows:
  - id: hiding
    name: Sneaking and hiding
    wording: >-
      Roll sneak to hide yourself or your trail, and hide to conceal an object. Everyone who might
      notice rolls search or Perception against you.
    keywords: [hide a weapon, conceal an item, smuggle past a search, hide contraband, camouflage, stash]
  - id: onlookers
    name: Several onlookers, and ties
    status: ruling
    source: base-odds
    page: ""
    wording: Your one total faces every opponent. When you sneak or hide, an onlooker who ties has noticed.
    reason: That is how the book settles an ambush.
    other_reading: You started it, so you win a tie.
  - id: rolling-as-a-party
    name: A whole party against opponents
    status: ruling
    source: base-odds
    page: ""
    wording: Each opponent rolls once, and that total faces everyone in the party.
    reason: An onlooker is as alert to one intruder as to the next, just as one sneak faces them all.
    other_reading: Each opponent rolls afresh against each character.
    on_screen: no
  - id: finding
    name: Finding and tracking
    wording: >-
      If nobody hid it, roll search against a difficulty. The ground, the weather and the age of a
      trail change that difficulty.
    keywords: [search a room, find something hidden, look for clues, frisk, pat down, track someone,
      follow tracks]
  - id: false-trails
    name: A false trail
    status: ruling
    source: base-odds
    page: ""
    wording: Against a false trail, the modifiers for tracking go on the total of whoever laid it.
    reason: The book puts them on the difficulty, and that total stands in its place.
    on_screen: no
  - id: picking-a-pocket
    name: Pickpockets
    page: 39
    wording: >-
      Roll pick pocket against the victim's search or Perception. A narrow win is not enough: the
      margin says whether you get the thing away, and how soon it is missed.
    keywords: [steal from someone, lift a wallet, palm, sleight of hand]
