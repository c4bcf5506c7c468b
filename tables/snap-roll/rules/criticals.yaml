source: base-odds
status: ruling
shown_on: snap-roll/critical-hits
rows:
  - id: critical-hit
    name: Causing a Critical Hit
    source: narrative-data
    status: recovered
    page: 244 (Edge of the Empire)
    wording: >-
      If damage gets past armour, spend Advantage equal to the weapon's critical rating, or a
      Triumph. Roll d{sides}. Add {earlier} for each Critical Hit that the craft already has, and
      {payment} for each time that you pay the cost again to make it worse. An effect lasts until
      repaired, unless it gives a time.
    numbers: {sides: 100, earlier: 10, payment: 10}
    limits: {sides: 1-1000}
    terms: [Critical Hit]
    keywords: [crit, crits, d100, percentile, roll a crit, critical rating, Advantage to crit, crit table]
  - id: engines-down
    name: Engines Down
    wording: A craft whose engines are down can't Snap Roll.
    reason: Its top speed is nothing and it can make no manoeuvres, and a Snap Roll needs speed.
    on_screen: no
  - id: minion-criticals
    name: Critical Hits on minions
    source: narrative-fan-pages
    status: recovered
    wording: >-
      A Critical Hit on a minion group adds one craft's hull threshold to its hull trauma. So it loses
      a craft, and the damage that it had already carries over.
