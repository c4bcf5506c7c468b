source: edge-of-the-empire
status: recovered
shown_on: snap-roll/turn
rows:
  - id: initiative
    name: Initiative
    page: 198
    wording: >-
      Everyone rolls once, with no Difficulty dice: Cool if they were ready for the fight, and Vigilance
      if not or if in doubt. Rank the rolls by Successes, then by Advantage. A PC wins a tie with an
      NPC.
    keywords: [turn order, Cool, Vigilance, who goes first]
  - id: initiative-triumph
    name: A Triumph on initiative
    source: base-odds
    status: ruling
    wording: On an initiative roll, a Triumph is only a Success.
    reason: Our sources give it nothing more.
    on_screen: no
  - id: slots
    name: PC and NPC slots
    page: 231
    wording: >-
      Each roll makes a PC slot or an NPC slot, and the order stands for the whole fight. A side fills
      its slot with any member who has yet to act this round. A crew acts one by one.
    keywords: [initiative slot, swap turns, who takes the slot]
  - id: spare-slots
    name: More slots than people
    source: base-odds
    status: ruling
    wording: A side with more slots than members skips its last ones.
    reason: Nobody acts twice in a round.
    on_screen: no
  - id: the-turn
    name: One turn
    page: 232
    wording: >-
      You have one action and one free manoeuvre. A second manoeuvre costs {strain} strain, or your
      action, or Advantage. You never make more than {most}, apart from any granted outside your turn.
    numbers: {strain: 2, most: 2}
    limits: {most: 1-5}
    keywords: [second maneuver, action economy, round, two manoeuvres, how many manoeuvres,
      extra manoeuvre for strain, what can I do on my turn]
  - id: pilot-only
    name: Pilot Only limits
    source: eote-srd
    wording: >-
      A craft gets one Pilot Only action and one Pilot Only manoeuvre a round. At silhouette
      {most_silhouette} or less it may make a second manoeuvre for {system_strain} system strain, on
      top of what its pilot pays. If a second pilot makes it, only the craft pays.
    numbers: {most_silhouette: 4, system_strain: 2}
    terms: [Pilot Only]
    keywords: [two pilots]
