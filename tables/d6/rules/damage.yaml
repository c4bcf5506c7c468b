source: reup-transcribed
status: recovered
page: 100–101
shown_on: d6/damage
rows:
  - id: damage-roll
    name: Rolling damage
    source: reup
    status: stated
    page: ""
    wording: >-
      After a hit, the attacker rolls damage and the target rolls Strength. If Strength is as high
      or higher, nothing happens. Otherwise look up the difference on the chart.
    keywords: [damage, soak, resist, how badly am I hurt, damage against Strength]
  - id: damage-tie
    name: A tie on damage
    wording: >-
      If damage and Strength tie, nothing happens. In the earlier Revised and Expanded edition, a
      tie stuns.
    on_screen: no
    keywords: [damage equals Strength]
  - id: resisting
    name: Resisting and armour
    wording: >-
      To resist damage, roll Strength plus any dice for armour. This roll takes no wound or
      multiple-action penalty.
    keywords: [armor, soak, shrug off a hit, does armour help, toughness]
  - id: melee-damage
    name: Melee and brawling damage
    source: reup
    status: stated
    page: ""
    wording: >-
      In brawling, roll your Strength for damage. Most melee weapons add dice to Strength, up to a
      maximum if they list one. Claws and other natural weapons add to it too, typically {natural}D
      or {natural}D+{natural_pips}.
    numbers: {natural: 1, natural_pips: 2}
    keywords: [punch, unarmed, claws, teeth, STR, punch someone, kick, knife damage, add Strength to damage,
      sword damage]
  - id: maximum-with-pips
    name: Pips and a weapon's maximum
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      When damage is compared with a weapon's maximum, its pips count as they do in a skill, where
      enough of them are worth a die.
    reason: The book gives maximums in whole dice, and doesn't say how pips count against them.
    on_screen: no
  - id: stun-setting
    name: Weapons set to stun
    source: reup
    status: stated
    page: ""
    wording: >-
      Roll damage as usual. Any result worse than stunned knocks the target out for {minutes}D
      minutes instead, unless the weapon says otherwise.
    numbers: {minutes: 2}
    limits: {minutes: 1-100}
    keywords: [stun, stun damage, nonlethal, set a blaster to stun, take someone alive, non-lethal,
      stun bolt, stun blast, capture alive]
  - id: stunned
    name: Stunned
    wording: >-
      −{penalty}D this round and the next. As many stuns as Strength dice knock you out for
      {out_minutes}D minutes; an Easy first aid roll wakes you. A stun counts towards that total for
      {counts_minutes} minutes, or until you rest for {rest_minutes} minute.
    numbers: {penalty: 1, counts_minutes: 30, rest_minutes: 1, out_minutes: 2}
    limits: {penalty: 0-20, counts_minutes: 0-10000, rest_minutes: 0-10000, out_minutes: 1-100}
    terms: [stunned]
    on_screen: no
    keywords: [how long a stun lasts, shake off a stun, how many stuns, too many stuns, pass out, dazed]
  - id: wounded
    name: Wounded
    wording: You fall prone, take no more actions this round, and are at −{penalty}D until healed.
    numbers: {penalty: 1}
    limits: {penalty: 0-20}
    terms: [wounded]
    keywords: [wound penalty]
    on_screen: no
  - id: wounded-twice
    name: Wounded twice
    wording: You fall prone, take no more actions this round, and are at −{penalty}D in all until healed.
    numbers: {penalty: 2}
    limits: {penalty: 0-20}
    terms: [wounded twice]
    keywords: [second wound, wounded again]
  - id: incapacitated
    name: Incapacitated
    wording: >-
      You are unconscious for {out_minutes}D minutes, and can't act until healed. A Moderate first
      aid roll wakes you, but you can use no skill.
    numbers: {out_minutes: 10}
    terms: [incapacitated]
    on_screen: no
    keywords: [out cold, how long unconscious, blacked out]
  - id: mortally-wounded
    name: Mortally wounded
    wording: >-
      You are unconscious, and make the death roll each round. A Moderate first aid roll
      stabilises you, if a medpac or bacta follows within {hours} hour.
    numbers: {hours: 1}
    limits: {hours: 0-1000}
    terms: [mortally wounded]
    keywords: [mortal wound]
    on_screen: no
  - id: worse-stands
    name: Other pairs of injuries
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      If the table of how injuries add up doesn't list a pair of injuries, the worse of the two
      stands.
    reason: The book is silent on the rest, such as wounding someone who is mortally wounded.
  - id: death-roll
    name: The death roll
    wording: >-
      While mortally wounded, roll {dice}D at the end of each round. You die if it is less than the
      number of rounds that you have spent in this state.
    numbers: {dice: 2}
    limits: {dice: 1-20}
    terms: [death roll]
    keywords: [dying, bleeding out, death save, when I die, about to die, am I dead, how long until I die]
