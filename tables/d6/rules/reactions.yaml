source: reup
status: stated
shown_on: d6/reactions
rows:
  - id: normal-reaction
    name: Normal reaction
    wording: >-
      Roll once, as one of your actions. Your total replaces the difficulty of every attack of that
      type on you until the round ends, even if it is lower.
    terms: [normal reaction]
    keywords: [dodge, parry, dodging, defend, get out of the way, dodge and shoot, avoid being hit,
      block a punch, block a sword, low dodge roll, dodge replaces the difficulty,
      does a dodge count as an action]
  - id: full-reaction
    name: Full reaction
    wording: >-
      Do nothing else this round, not even a second reaction. Your total is added to the difficulty
      of each attack.
    terms: [full reaction, full dodge]
    keywords: [full dodge, full parry, total defence, total defense, do nothing but dodge, all-out defence,
      spend the whole turn dodging]
  - id: full-reaction-type
    name: What a full reaction covers
    status: ruling
    source: base-odds
    wording: A full reaction covers only attacks of its own type.
    reason: The book's rule says all attacks, but in its example a full dodge does nothing against an axe.
    other_reading: It covers every attack.
  - id: unrollable-reaction
    name: A reaction with no dice left
    status: ruling
    source: base-odds
    wording: >-
      If you have too few dice to roll a reaction, you don't make it, and attacks keep their usual
      difficulty.
    reason: Counting it as a total of nothing would make every attack hit.
    on_screen: no
  - id: one-roll
    name: One roll against everyone
    wording: One reaction roll serves against all the attackers of its type.
    on_screen: no
    keywords: [dodge several shots, dodge more than once, one dodge for everyone]
  - id: lightsaber-parry
    name: What a lightsaber parries
    status: recovered
    source: reup-transcribed
    wording: The lightsaber skill parries brawling and melee attacks.
    on_screen: no
  - id: untrained-starship-dodge
    name: An untrained starship dodge
    status: ruling
    source: base-odds
    wording: Without the piloting skill, a starship dodge uses Mechanical.
    reason: The book names no attribute here, and the three piloting skills belong to Mechanical.
    on_screen: no
