game: snap-roll
rows:
  - id: spending-advantage
    name: Spending Advantage
    instead: >-
      See the core books for what Advantage, Threat, Triumph and Despair can buy. We have only Linked
      hits, Critical Hits and Snap Roll's optional rules.
    keywords: [spend Advantage, spending Threat, spend Triumph]
  - id: turn-order
    name: Initiative
    instead: See the core books. In our dogfights you choose who shoots first.
    keywords: [turn order, Cool, Vigilance]
  - id: personal-combat
    name: Combat on foot, and healing
    instead: See the core books. This section is about vehicles.
    keywords: [personal combat, Critical Injury, stimpack, heal]
  - id: range-bands
    name: Chases and range bands
    instead: See the core books. Our dogfights assume that both sides are always in range.
    keywords: [chase]
  - id: repairs
    name: Repairs
    instead: We say what Damage Control mends, but could not source its difficulty table.
    keywords: [Mechanics]
  - id: force-die
    name: The Force
    instead: See the core books for the Force die, Force powers and Destiny Points.
    keywords: [Force die, Destiny Point]
