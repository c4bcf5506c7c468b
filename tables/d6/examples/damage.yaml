source: base-odds
status: ruling
reason: An example of our own, made from the listed weapons and armour.
calculator: d6-damage
rows:
  - id: rifle-against-armour
    name: A rifle against a stormtrooper
    story: >-
      A blaster rifle hits a stormtrooper for {damage}. He resists with Strength {resistance} and
      his armour's dice against energy. He shrugs it off {result.none} of the time, and is killed
      outright {result.killed} of the time.
    inputs: {weapon: blaster-rifle, resistance: 2D, suit: stormtrooper}
