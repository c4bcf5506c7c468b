source: reup-transcribed
status: recovered
page: 51–55
shown_on: d6/talking
rows:
  - id: haggling
    name: Haggling
    wording: >-
      The buyer and the seller both roll bargain, and the margin sets the price as a share of the
      usual one. A player may always walk away, and the gamemaster's characters may refuse a deal that
      is plainly unfair.
    keywords: [get a better price, negotiate a price, knock the price down, sell loot, barter, shopping]
  - id: exact-prices
    name: The buyer's prices
    status: ruling
    source: base-odds
    page: ""
    wording: We use the prices on the chart exactly.
    reason: The book calls those that favour the buyer approximate, and a sum in credits needs a number.
    on_screen: no
  - id: bribing
    name: Bribing
    wording: >-
      Roll bargain against the official's. If they win, they ask for more. Stormtroopers and clone
      troopers almost never take a bribe.
    keywords: [pay off an official, bribe, slip him credits, grease a palm]
  - id: conning
    name: Conning
    wording: >-
      Who the victim is sets the difficulty. A victim who is suspicious may roll con or Perception, and
      that total replaces the difficulty, even if it is lower. You can't con another player's
      character.
    keywords: [talk your way past, lie to a guard, bluff, lie to a stormtrooper, fast talk, disguise,
      pretend, impersonate]
  - id: con-modifiers
    name: A victim's modifiers
    status: ruling
    source: base-odds
    page: ""
    wording: If the victim doesn't roll, their modifiers are added to the difficulty.
    reason: The book keeps the modifiers whether or not the victim rolls.
    on_screen: no
  - id: persuading
    name: Persuading
    wording: >-
      Use the same difficulties as for con. It is easier if you are sincere, and harder if it is partly
      a trick. Willpower resists it. You can't use it on another player's character.
    keywords: [talk someone into it, change their mind, convince, seduce, flirt, diplomacy, sweet talk]
  - id: resisting-persuasion
    name: Resisting persuasion
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A willpower total replaces the difficulty, and being sincere or not then makes no difference.
      The modifiers for con apply either way.
    reason: The book says that willpower resists persuasion, and doesn't say how.
    on_screen: no
  - id: intimidating
    name: Intimidating
    page: 41
    wording: Roll intimidation against their willpower. Whoever has the upper hand gets a modifier.
    keywords: [scare someone, threaten, interrogate, make him talk, bully, frighten]
  - id: fluency
    name: Fluency
    page: 41–42, 280
    wording: >-
      You no longer roll for a language once you have a {dice}D specialisation in it, or have made
      {checks} rolls in it that were Difficult or harder. Everyone is fluent in their own.
    numbers: {dice: 5, checks: 10}
    keywords: [fluent, learn a language, understand a language, speak Huttese, translate, talk to an alien]
  - id: counting-fluency
    name: Which rolls count towards fluency
    status: ruling
    source: base-odds
    page: ""
    wording: Only successes count, in any order, and the difficulty is judged after its modifiers.
    reason: The book only counts the rolls, and a failure has taught you nothing.
    on_screen: no
