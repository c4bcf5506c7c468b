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
    keywords: [narrative dice, symbols, cancel, FFG, Genesys dice, what the symbols mean, did I succeed,
      successes and failures, no net successes]
  - id: triumph-and-despair
    name: Triumph and Despair
    wording: >-
      A Triumph also counts as a Success, and a Despair as a Failure. Their special effects never
      cancel.
    terms: [Triumph, Despair]
    keywords: [does Despair cancel Triumph]
  - id: building-a-pool
    name: Building a pool
    wording: >-
      Compare your characteristic with your ranks in the skill. Take as many green Ability dice as
      the higher number, and swap as many of them as the lower number for yellow Proficiency dice.
      Gunnery and Piloting use Agility.
    keywords: [dice pool, skill check, how many yellow dice, greens and yellows, ranks and characteristic,
      what dice do I roll]
  - id: upgrades
    name: Upgrades and downgrades
    wording: >-
      An upgrade turns a green Ability die into a yellow Proficiency die, or a purple Difficulty die
      into a red Challenge die. With none left to turn, it adds an Ability or a Difficulty die.
      Downgrades come after upgrades, and only turn dice back.
    keywords: [upgrade, downgrade, green to yellow, purple to red]
  - id: automatic-symbols
    name: Automatic symbols
    wording: >-
      Some talents and gear add symbols to a check without a die. Count them with the rolled ones,
      before any cancel.
    keywords: [automatic success, add a success, extra advantage]
