source: narrative-data
status: recovered
shown_on: snap-roll/qualities
rows:
  - id: active-qualities
    name: Active qualities
    source: narrative-fan-pages
    wording: >-
      A quality that must be bought needs a hit and {advantage} Advantage, unless it says otherwise.
      The others are always on.
    numbers: {advantage: 2}
    limits: {advantage: 1-10}
    keywords: [trigger a quality, activate a quality]
  - id: accurate
    name: Accurate and Inaccurate
    wording: >-
      Accurate adds its rating in blue Boost dice, and Inaccurate adds its rating in black Setback
      dice.
  - id: auto-fire
    name: Auto-fire
    wording: >-
      Declare Auto-fire and your targets first, add {harder} Difficulty die, and roll against the
      hardest target. Each time that you buy it, you score another full hit on any of them.
    numbers: {harder: 1}
    limits: {harder: 0-5}
    terms: [Auto-fire]
    keywords: [autofire, full auto]
  - id: blast
    name: Blast
    wording: >-
      When bought, Blast does its rating plus net Successes in damage to all who are engaged with
      the target. On a miss, {on_a_miss} Advantage does its rating in damage to them and to the
      target.
    numbers: {on_a_miss: 3}
    limits: {on_a_miss: 1-10}
    terms: [Blast]
  - id: blast-among-craft
    name: Blast among craft
    source: base-odds
    status: ruling
    wording: >-
      No other craft is near enough for a blast unless the gamemaster says so. Armour and Breach apply
      as to any damage.
    reason: The book calls it rare for craft to be engaged.
    on_screen: no
  - id: breach
    name: Breach
    wording: The weapon ignores as much armour as its Breach rating.
    terms: [Breach]
    keywords: [armour piercing, ignore armour]
  - id: pierce
    name: Pierce
    source: base-odds
    status: ruling
    wording: Pierce ignores its rating in a person's soak, and does nothing to a craft's armour.
    reason: Only Breach names armour.
    on_screen: no
  - id: ensnare
    name: Ensnare
    wording: >-
      When bought, the target makes no manoeuvres for as many rounds as the rating. An Athletics action
      against {difficulty} Difficulty dice escapes.
    numbers: {difficulty: 3}
    limits: {difficulty: 0-10}
    terms: [Ensnare]
  - id: ensnared-craft
    name: An ensnared craft
    source: base-odds
    status: ruling
    wording: An ensnared craft makes no Pilot Only manoeuvres, and its pilot escapes with Piloting.
    reason: That is how a craft escapes a tractor beam.
    on_screen: no
  - id: guided
    name: Guided
    wording: >-
      On a miss, {advantage} Advantage buys a new attack when the round ends. The weapon rolls its
      rating in green Ability dice, counts as silhouette {silhouette}, and may buy Guided again.
    numbers: {advantage: 3, silhouette: 0}
    limits: {advantage: 1-10, silhouette: 0-10}
    terms: [Guided]
    keywords: [homing, lock on, missile missed, seeker]
  - id: rolling-against-ordnance
    name: Snap Rolls against Blast and Guided
    source: base-odds
    status: ruling
    wording: A Snap Roll may cut Blast damage, and a Guided weapon's second attack.
    reason: The author speaks of slipping a missile's blast.
  - id: ion
    name: Ion
    wording: Ion damage that gets past armour is system strain, and not hull trauma.
    keywords: [ion cannon, ion damage]
  - id: knockdown
    name: Knockdown
    wording: >-
      When bought, the target falls prone. It costs {more} more Advantage for each point of the
      target's silhouette above {above}.
    numbers: {more: 1, above: 1}
    terms: [Knockdown]
    keywords: [trip a walker]
  - id: knocking-down-craft
    name: Knockdown among craft
    source: base-odds
    status: ruling
    wording: Among craft, only a walker can be knocked down.
    reason: The rest have no footing to lose.
    on_screen: no
  - id: limited-ammo
    name: Limited Ammo
    wording: >-
      The weapon makes as many attacks as its rating. Reloading takes a manoeuvre and spare rounds,
      which a starfighter doesn't carry.
    terms: [Limited Ammo]
    keywords: [reload, ammunition, out of missiles, how many torpedoes]
  - id: one-shot-an-attack
    name: Counting shots
    source: base-odds
    status: ruling
    wording: An attack with torpedoes or missiles uses one shot, however many Linked hits it buys.
    reason: Limited Ammo counts attacks, and not hits.
    on_screen: no
  - id: linked
    name: Linked
    wording: >-
      {advantage} Advantage, or a Triumph, buys another hit of the same damage, up to the Linked
      rating.
    numbers: {advantage: 2}
    limits: {advantage: 1-10}
    terms: [Linked]
    keywords: [twin, quad, extra hits, hit twice, second hit]
  - id: armour-each-hit
    name: Linked and armour
    source: edge-of-the-empire
    page: 237
    wording: Armour comes off each Linked hit.
  - id: massive
    name: Massive
    wording: A craft's Massive rating is added to the critical rating of any weapon that hits it.
  - id: slow-firing
    name: Slow-Firing
    wording: The weapon waits as many rounds between shots as its rating.
    terms: [Slow-Firing]
    keywords: [how often can torpedoes fire, cooldown, recharge]
  - id: tractor
    name: Tractor
    wording: After a hit, the target can't move until it passes a Piloting check set by the rating.
    keywords: [tractor beam]
  - id: breaking-free
    name: Breaking free
    source: base-odds
    status: ruling
    wording: >-
      Breaking free of a tractor beam is an action, against as many Difficulty dice as the rating. Until
      then the craft makes no Pilot Only manoeuvres.
    reason: It is the plainest reading.
    on_screen: no
  - id: vicious
    name: Vicious
    wording: Each point of Vicious adds {adds} to the roll for a Critical Hit.
    numbers: {adds: 10}
    on_screen: no
  - id: vicious-among-craft
    name: Vicious among craft
    source: base-odds
    status: ruling
    wording: Vicious adds nothing to a Critical Hit on a craft.
    other_reading: it adds to those too.
    reason: >-
      Its own entry covers craft, but page 238 says that it doesn't, and that is the more specific
      rule.
