source: reup-transcribed
status: recovered
page: 79–82
shown_on: d6/rounds
rows:
  - id: round
    name: The round
    wording: >-
      A round is {seconds} seconds. The fighters are divided into sides, usually two, and the sides
      take turns to act.
    numbers: {seconds: 5}
    limits: {seconds: 1-600}
    keywords: [combat round, how long is a round, order of play, sequence of play, seconds in a round,
      five seconds]
    on_screen: no
  - id: initiative
    name: Initiative
    wording: >-
      Every round, whoever has the best Perception on each side rolls it. The winner chooses whether
      that side goes first or last. Wounds count against the roll. Several actions don't, and no
      points can be spent on it.
    terms: [initiative]
    keywords: [turn order, who goes first, init, who acts first, who shoots first]
  - id: initiative-tie
    name: A tie for initiative
    wording: A tie is rolled again.
    other_reading: Compare the two rollers' Perception, then search, then Dexterity, then dodge.
    on_screen: no
    keywords: [same initiative, tied initiative]
  - id: still-tied
    name: If initiative is still tied
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      To settle a tie for initiative, we compare the codes as they stand on the sheet. If all four
      are equal, roll again.
    reason: The book doesn't say whether wounds count here, or what follows the fourth comparison.
    on_screen: no
  - id: best-perception
    name: Whose Perception is best
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The best Perception on a side is judged after the dice lost to wounds and stuns, among those
      who can act. If two on a side are equal, the one listed first goes ahead. A side with too few
      dice to roll comes last.
    reason: The book counts wounds against the roll, and doesn't say how the roller is picked.
    on_screen: no
  - id: more-sides
    name: Three or more sides
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      With three or more sides, the winner of initiative goes first or last, and the rest go in the
      order of their rolls.
    reason: The book allows for more sides, and gives only the winner's choice.
    on_screen: no
  - id: passes
    name: Taking actions in turn
    wording: >-
      Within a side, the highest Perception goes first. When your turn first comes, declare how many
      actions you take, and take one. When every side has had its first actions, the second ones
      follow in the same order, and so on. Nobody may hold an action back.
    keywords: [declare, declaring actions, whose turn, delay, hold action, second action, wait to act,
      order of actions, interrupt]
  - id: in-sequence
    name: Actions happen in sequence
    wording: >-
      Each action happens when it is rolled. A later attack meets the target as the earlier one left
      it, and someone who is wounded before their turn loses it.
    keywords: [simultaneous, at the same time]
  - id: paying-for-a-reaction
    name: Paying for a reaction
    wording: >-
      A reaction uses up an action that you declared and have not yet taken. Or it is added as an
      extra one, which deepens your penalty from then on.
    keywords: [extra action, undeclared, dodge after acting, forgot to declare a dodge]
  - id: declaring-early
    name: Attacked before your turn
    status: ruling
    source: base-odds
    page: ""
    wording: If you react before your turn, declare your actions then. The reaction is one of them.
    reason: Its penalty depends on how many actions you take, and the book doesn't say when you must decide.
    on_screen: no
  - id: reacting-when-wounded
    name: Wounded in mid-round
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      If you were wounded this round, you make no new reaction. One that you have already rolled
      stands, with the modifier for lying prone on top.
    reason: A wound ends your actions and knocks you down, and the book ends a reaction only with the round.
    on_screen: no
  - id: acrobatic-dodge
    name: Dodging with acrobatics
    page: 81
    wording: You may roll acrobatics in place of a dodge.
    on_screen: no
  - id: free-actions
    name: Free actions
    wording: >-
      These cost no action: initiative, a few shouted words, a glance round, picking something off
      a counter, cautious movement on easy ground, and resisting damage.
    keywords: [talking, non-action, shout, talk in combat, drop something]
  - id: single-actions
    name: What takes an action
    wording: >-
      Each of these is one action: drawing a weapon, reloading, switching a blaster to or from stun,
      moving, and getting up after a knockdown.
    keywords: [switch to stun, action cost]
  - id: surprise
    name: Surprise
    page: 98
    wording: >-
      Each ambusher rolls sneak, and each target rolls search or Perception. A target who equals or
      beats an ambusher's roll has spotted that one. If nobody spots anybody, the ambushers take
      their first actions before the other side acts, and no reaction is allowed against those.
    keywords: [ambush, surprised, surprise round, sneak attack, get the drop on them, caught off guard,
      jump them, unaware]
  - id: one-warns-all
    name: Spotting one ambusher
    status: ruling
    source: base-odds
    page: ""
    wording: Each fighter rolls once. If one target spots one ambusher, the whole side is warned.
    reason: The book doesn't cover a side of which only some notice, and a shout is free.
    on_screen: no
  - id: initiative-after-surprise
    name: Initiative after an ambush
    status: ruling
    source: base-odds
    page: ""
    wording: After an ambush that works, initiative is first rolled in the next round.
    reason: The ambushers already go first, so a roll would have nothing to decide.
    on_screen: no
