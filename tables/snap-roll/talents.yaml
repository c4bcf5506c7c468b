# `gives` names the mechanism, and the other keys are its numbers: see docs/manual/pilots.md.
source: narrative-data
status: recovered
rows:
  # A figure of the craft
  - id: defensive-driving
    name: Defensive Driving
    ruling: talents-and-defence
    shape: figure
    page: 134
    ranked: yes
    gives: defence
    wording: Each rank adds {amount} to the defence in every zone of a craft that you pilot.
  - id: tricky-target
    name: Tricky Target
    ruling: talents-and-silhouette
    shape: figure
    page: 145
    gives: smaller
    wording: A craft that you pilot counts as {amount} silhouette smaller when it is fired at.
  - id: tuned-maneuvering-thrusters
    name: Tuned Maneuvering Thrusters
    ruling: talents-and-handling
    shape: figure
    page: 33 (Stay on Target)
    ranked: yes
    aboard: yes
    gives: handling
    wording: Each rank adds {amount} to the Handling of one craft that you choose.
    keywords: [thrusters]
  - id: solid-repairs
    name: Solid Repairs
    shape: figure
    page: 143
    ranked: yes
    gives: hull-repair
    wording: When you mend hull trauma, each rank mends {amount} more.
  - id: fine-tuning
    name: Fine Tuning
    shape: figure
    page: 135
    ranked: yes
    gives: strain-repair
    wording: When you mend system strain, each rank mends {amount} more.

  # A pool
  - id: skilled-jockey
    name: Skilled Jockey
    ruling: talents-and-handling
    shape: pool
    page: 142
    ranked: yes
    gives: fewer-setback
    checks: [piloting]
    wording: Each rank takes {amount} Setback die off your Piloting checks.
  - id: gearhead
    name: Gearhead
    shape: pool
    page: 136
    ranked: yes
    gives: fewer-setback
    checks: [mechanics]
    wording: Each rank takes {amount} Setback die off your Mechanics checks.
  - id: shortcut
    name: Shortcut
    shape: pool
    page: 142
    ranked: yes
    gives: boost
    checks: [chase]
    wording: Each rank adds {amount} Boost die to your checks in a chase.
  - id: quick-strike
    name: Quick Strike
    shape: pool
    page: 141
    ranked: yes
    gives: boost
    checks: [first-strike]
    wording: Each rank adds {amount} Boost die to your attacks on a target that has yet to act in this fight.
  - id: starship-adversary
    name: Starship Adversary
    ruling: two-adversaries
    shape: pool
    page: (Allies and Adversaries)
    ranked: yes
    aboard: yes
    gives: adversary
    wording: Each rank gives {amount} difficulty upgrade to attacks on a ship that you command.
  - id: form-on-me
    name: Form on Me
    shape: pool
    page: 147 (Age of Rebellion)
    gives: shared-advantage
    skill: leadership
    wording: >-
      When you Gain the Advantage, you share it with as many allies at close range as you have ranks
      in Leadership.
  - id: true-aim
    name: True Aim
    shape: pool
    page: 145
    ranked: yes
    gives: aim
    takes: manoeuvre
    once: round
    wording: You Aim, and each rank gives that attack {amount} upgrade.
  - id: fire-control
    name: Fire Control
    ruling: talents-and-silhouette
    shape: pool
    page: 147 (Age of Rebellion)
    gives: larger-targets
    takes: action
    wording: >-
      Until your next turn starts, your craft's targets count as {amount} silhouette larger. It needs
      no check, and a second use adds nothing.

  # An offer
  - id: rapid-reaction
    name: Rapid Reaction
    shape: offer
    page: 141
    ranked: yes
    gives: successes
    checks: [initiative]
    strain: 1
    by_rank: yes
    wording: Once for each rank, you may pay to add {amount} Success to your initiative.
  - id: improved-shortcut
    name: Improved Shortcut
    shape: offer
    page: 31 (Savage Spirits)
    includes: shortcut
    gives: successes
    checks: [chase]
    strain: 2
    wording: Add {amount} Success to a check in a chase for each of your ranks in Shortcut.
  - id: master-pilot
    name: Master Pilot
    ruling: master-pilot-limits
    shape: offer
    page: 138
    gives: action
    checks: [space]
    takes: manoeuvre
    strain: 2
    once: round
    wording: While you pilot a starship, you take an action as a manoeuvre.
  - id: master-driver
    name: Master Driver
    ruling: master-pilot-limits
    shape: offer
    page: 151 (Age of Rebellion)
    gives: action
    checks: [planetary]
    takes: manoeuvre
    strain: 2
    once: round
    wording: While you drive a planetary vehicle, you take an action as a manoeuvre.
  - id: koiogran-turn
    name: Koiogran Turn
    shape: offer
    page: 32 (Stay on Target)
    gives: foes-advantage-ends
    takes: manoeuvre
    strain: 2
    least_speed: 4
    wording: At speed {least_speed} or more, you end every foe's advantage over your craft.
    doubt: Only players' copies give the strain and the speed.
  - id: exhaust-port
    name: Exhaust Port
    shape: offer
    page: 146 (Age of Rebellion)
    gives: no-massive
    destiny: 1
    wording: Choose this before you fire, and the target's Massive rating doesn't count.
  - id: dead-to-rights
    name: Dead to Rights
    ruling: order-of-a-hit
    shape: offer
    page: 134
    gives: damage
    divisor: 2
    destiny: 1
    wording: Add your Agility divided by {divisor}, rounded up, to the damage of one hit.
  - id: improved-dead-to-rights
    name: Improved Dead to Rights
    ruling: order-of-a-hit
    shape: offer
    page: 134
    includes: dead-to-rights
    gives: damage
    destiny: 1
    wording: Add your whole Agility to the damage of one hit.
  - id: debilitating-shot
    name: Debilitating Shot
    ruling: talents-and-speed
    shape: offer
    page: 145 (Age of Rebellion)
    gives: slower
    advantage: 2
    least_speed: 1
    wording: >-
      When you hit, the target's top speed falls by {amount} until the next round ends, but not below
      {least_speed}.
  - id: overwhelm-defenses
    name: Overwhelm Defenses
    ruling: talents-and-defence
    shape: offer
    page: 154 (Age of Rebellion)
    ranked: yes
    gives: less-defence
    advantage: 2
    by_rank: yes
    wording: When you miss, you may pay once for each rank to take {amount} off the defence of the zone that you fired at.
    doubt: One summary has it on a hit.
  - id: barrel-roll
    name: Barrel Roll
    ruling: one-dodge-a-hit
    shape: offer
    page: 37 (Rise of the Separatists)
    gives: dodge
    numbers_of: snap-roll/barrel-roll
    wording: >-
      Once in an attack on a craft of silhouette {most_silhouette} or less that you pilot, cut one
      hit's damage by your ranks in Piloting.
  - id: improved-barrel-roll
    name: Improved Barrel Roll
    ruling: one-dodge-a-hit
    shape: offer
    page: 37 (Rise of the Separatists)
    includes: barrel-roll
    gives: dodge
    every_hit: yes
    numbers_of: snap-roll/barrel-roll
    wording: Your Barrel Roll cuts every hit of the attack.
  - id: supreme-barrel-roll
    name: Supreme Barrel Roll
    ruling: one-dodge-a-hit
    shape: offer
    page: 37 (Rise of the Separatists)
    includes: improved-barrel-roll
    gives: rebound
    threat: 3
    wording: >-
      After you Barrel Roll against a weapon with Auto-fire, Blast or Guided, the attacker or another
      foe at close range takes one hit of its base damage.
  - id: hold-together
    name: Hold Together
    ruling: order-of-a-hit
    shape: offer
    page: 137
    aboard: yes
    gives: as-system-strain
    destiny: 1
    wording: When your craft takes damage, it takes it as system strain instead.
    keywords: [turn damage into system strain]
  - id: high-g-training
    name: High-G Training
    ruling: high-g-and-the-price
    shape: offer
    page: 32 (Stay on Target)
    ranked: yes
    gives: as-strain
    wording: >-
      When a craft that you pilot would take system strain, you may take up to {amount} of it for each
      rank as strain of your own.
    keywords: [high g]

  # An action with a check
  - id: full-throttle
    name: Full Throttle
    ruling: talents-and-speed
    shape: action
    page: 135
    gives: faster
    takes: action
    skill: piloting
    difficulty: 3
    lasts: cunning
    wording: >-
      Your craft's top speed rises by {amount} for as many rounds as your Cunning. That opens nothing
      to it that needs speed.
  - id: improved-full-throttle
    name: Improved Full Throttle
    ruling: talents-and-speed
    shape: action
    page: 135
    includes: full-throttle
    gives: faster
    takes: action
    as_manoeuvre: 1
    skill: piloting
    difficulty: 2
    lasts: cunning
    wording: Full Throttle is easier, and you may try it as a manoeuvre for {as_manoeuvre} strain.
  - id: supreme-full-throttle
    name: Supreme Full Throttle
    ruling: talents-and-speed
    shape: action
    page: 136
    includes: improved-full-throttle
    gives: faster
    amount: 2
    takes: action
    as_manoeuvre: 1
    skill: piloting
    difficulty: 2
    lasts: cunning
    wording: Full Throttle raises the top speed by {amount}.
  - id: brilliant-evasion
    name: Brilliant Evasion
    ruling: opposed-checks
    shape: action
    page: 132
    gives: out-of-sights
    takes: action
    skill: piloting
    opposed: yes
    once: fight
    lasts: agility
    wording: One foe can't fire at your craft for as many rounds as your Agility.
  - id: corellian-sendoff
    name: Corellian Sendoff
    shape: action
    page: 32 (Stay on Target)
    gives: collision
    amount: 2
    takes: action
    skill: cool
    difficulty: 3
    wording: >-
      Two foes at close range, no larger than your craft, have a minor collision. Their checks take
      {amount} Setback dice for the rest of the fight, and a Triumph destroys one of them.
    doubt: Only players' copies give the size, the Setback dice and the Triumph.
    keywords: [make two ships crash]
  - id: improved-corellian-sendoff
    name: Improved Corellian Sendoff
    shape: action
    page: 32 (Stay on Target)
    includes: corellian-sendoff
    gives: collision
    amount: 2
    major: yes
    takes: action
    skill: cool
    difficulty: 3
    wording: The collision of your Corellian Sendoff is a major one.

  # Once a session
  - id: natural-pilot
    name: Natural Pilot
    ruling: talents-by-session
    shape: session
    page: 139
    gives: reroll
    checks: [gunnery, space]
    once: session
    wording: Roll one Gunnery or Piloting (Space) check again.
    keywords: [reroll a piloting check]
  - id: natural-driver
    name: Natural Driver
    ruling: talents-by-session
    shape: session
    page: 153 (Age of Rebellion)
    gives: reroll
    checks: [gunnery, planetary]
    once: session
    wording: Roll one Gunnery or Piloting (Planetary) check again.
