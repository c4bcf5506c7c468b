source: base-odds
status: ruling
shown_on: snap-roll/fight
on_screen: no
rows:
  - id: critical-after-roll
    name: A Snap Roll against a Critical Hit
    wording: >-
      An attack causes one Critical Hit at most, and none if Snap Rolls stop all its damage. No
      Advantage or Triumph pays for both a Linked hit and a Critical Hit.
    reason: A Critical Hit needs damage past armour, and paying again only raises its roll.
  - id: without-defence
    name: Without defence
    wording: For a Critical Hit, a craft is without defence when it has none left in any zone.
    reason: Our sources don't say whether that means the zone or the craft.
  - id: passing-criticals
    name: Critical Hits that pass
    wording: >-
      An effect with a time ends when the next round does. Black dice end sooner, with the round in
      which they hinder an attack. The hit itself counts towards later ones until it is repaired.
    reason: The tracker counts rounds and not turns, and our sources end the effect but not the hit.
  - id: minion-strain
    name: Ion hits on minions
    wording: A minion group pools its system strain as it does its hull trauma, in a pool of its own.
    reason: Our sources pool only the hull, and an ion cannon should still work on a group.
  - id: one-shot-an-attack
    name: Counting shots
    wording: An attack with torpedoes or missiles uses one shot, however many Linked hits it buys.
    reason: Our sources give the number of shots, and don't say that a Linked hit uses another.
