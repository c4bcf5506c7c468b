source: reup-transcribed
status: recovered
page: 79–82
rows:
  - id: thugs-win-initiative
    name: The thugs win initiative
    story: >-
      The heroes' best Perception is 3D+2, and rolls {a_perception}. The thugs' is 4D, and rolls
      {b_perception}. The thugs win, and choose to go last.
    calculator: d6-initiative
    inputs: {a_perception: 14, b_perception: 15}
    expect: {b_wins: 1}
  - id: thannik-shoots-first
    name: Thannik shoots first
    story: >-
      Thannik has blaster {skill}. He declares {actions} actions, and so shoots with {attack_dice}. He
      wounds the thugs' leader, who loses his turn.
    calculator: d6-attack
    inputs: {skill: 6D, actions: 2}
    expect_facts: {attack_dice: 5D}
  - id: thannik-adds-a-dodge
    name: Thannik adds a dodge
    story: >-
      The other two thugs fire. Thannik has dodge {skill}, and adds it as an extra action. That makes
      {actions} actions, so he dodges with {normal_dice}, and his second shot takes the same penalty.
    calculator: d6-reaction
    inputs: {skill: 6D, actions: 3, attacks: "4D@8,4D@8"}
    expect_facts: {normal_dice: 4D}
  - id: one-dodge-holds
    name: One dodge holds against both
    story: >-
      His dodge comes to {skill}. The thugs roll 12 and 14, and each needs {normal.difficulty.1}, so
      both miss.
    calculator: d6-reaction
    inputs: {skill: 15, attacks: "12@8,14@8"}
    expect: {normal.any_hit: 0, normal.difficulty.1: 15}
  - id: ambushing-a-patrol
    name: Ambushing a patrol
    source: base-odds
    status: ruling
    page: ""
    reason: An example of our own.
    story: >-
      Three rebels with sneak 4D wait for six stormtroopers with Perception 2D. With so many chances
      for one bad roll, the ambush works only {surprise} of the time.
    calculator: d6-initiative
    inputs: {question: ambush, ambushers: 4D@3, targets: 2D@6}
