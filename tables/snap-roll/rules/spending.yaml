source: edge-of-the-empire
status: recovered
shown_on: snap-roll/spending
rows:
  - id: spending-results
    name: Spending a roll
    page: 236
    wording: >-
      Hit or miss, Advantage and Triumphs buy good things, and Threat and Despair buy bad ones. One
      Triumph buys anything priced in Advantage, and one Despair anything priced in Threat.
    keywords: [spending Advantage, spend Advantage, spending Threat, spend Triumph, spend Despair,
      what to buy with Advantage, ideas for Threat, leftover Advantage, what a Triumph does,
      what a Despair does, give a boost die]
  - id: crew-check
    name: A crew check
    page: 236
    wording: A crew check is any Piloting, Gunnery, Computers or Mechanics check.
    terms: [crew check]
  - id: buying-twice
    name: Buying the same thing twice
    source: base-odds
    status: ruling
    wording: One roll buys each entry once, unless the entry says that it can be repeated.
    reason: Our source marks one entry as repeatable, which suggests that the others are not.
    on_screen: no
  - id: bought-manoeuvres
    name: A Pilot Only manoeuvre that is bought
    source: base-odds
    status: ruling
    wording: >-
      If the plain free manoeuvre is the craft's second Pilot Only one, the craft still pays its system
      strain. With the dearer entry for pilots, it doesn't.
    reason: Otherwise the dearer entry would buy nothing more.
    on_screen: no
  - id: collisions
    name: Collisions
    page: 242
    wording: >-
      Each craft takes a Critical Hit. For each point of its defence, take {minor} off the roll if
      the collision is minor, or {major} if it is major. If that leaves nothing, a minor collision
      has no effect.
    numbers: {minor: 10, major: 5}
    keywords: [crash, ram, collide, ram another ship, hit an asteroid]
