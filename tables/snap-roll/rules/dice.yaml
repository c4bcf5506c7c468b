source: narrative-data
status: recovered
shown_on: snap-roll/dice
rows:
  - id: reading-a-roll
    name: Reading a roll
    wording: >-
      Failures cancel Successes, and Threat cancels Advantage. The check succeeds if any Success is
      left.
    terms: [net Success, net Successes]
    keywords: [narrative dice, symbols, cancel, FFG, Genesys dice]
  - id: triumph-and-despair
    name: Triumph and Despair
    wording: >-
      A Triumph also counts as a Success, and a Despair as a Failure. Their special effects never
      cancel.
    terms: [Triumph, Despair]
  - id: building-a-pool
    name: Building a pool
    wording: >-
      Take green dice for the higher of characteristic and skill. Turn as many of them yellow as the
      lower. Gunnery and Piloting use Agility.
    keywords: [dice pool, skill check]
  - id: upgrades
    name: Upgrades and downgrades
    wording: >-
      An upgrade turns a green die yellow, or a purple die red. With none left to turn, it adds a
      green or a purple. Downgrades come after upgrades, and only turn dice back.
    keywords: [upgrade, downgrade]
  - id: automatic-symbols
    name: Automatic symbols
    wording: >-
      Some talents and gear add symbols to a check without a die. Count them with the rolled ones,
      before any cancel.
    keywords: [automatic success, add a success, extra advantage]
