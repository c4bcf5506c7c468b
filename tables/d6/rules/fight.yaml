source: base-odds
status: ruling
shown_on: d6/fight
on_screen: no
rows:
  - id: attacks-at-once
    name: Attacks made together
    wording: >-
      Attacks that are resolved together all meet the target as it stood before the first. Their
      injuries then add up in order.
    reason: >-
      The book puts a quick draw's shots in sequence, unlike those of an ordinary round. To have a
      fall change the later shots, resolve them one at a time.
  - id: penalties-add-up
    name: Stuns and wounds together
    wording: Each recent stun takes its own dice, on top of those for wounds and for several actions.
    reason: The book gives each penalty by itself, and says nothing that lets one replace another.
  - id: no-reaction-when-down
    name: Reactions after a wound
    wording: >-
      Whoever can take no more actions can make no new reaction. One that was already rolled stands
      until the round ends.
    reason: A reaction is an action, and the book ends one only with the round.
  - id: unconscious-are-prone
    name: Falling unconscious
    wording: Anyone who is knocked out is prone, and rising afterwards is an action.
    reason: The book has the wounded fall, and doesn't say it again for worse results.
  - id: first-death-roll
    name: Counting rounds mortally wounded
    wording: The round in which the wound is taken counts as the first.
    reason: The book has a roll at the end of each round, and doesn't say when the count starts.
  - id: weapon-skills
    name: Which skill attacks
    wording: >-
      A weapon uses the skill that bears its name, if the character has one. Otherwise a ranged
      weapon uses blaster, a melee weapon melee combat, and bare hands brawling.
    reason: Our weapon tables name no skills.
  - id: armour-hinders
    name: Armour and Dexterity
    source: reup-transcribed
    status: recovered
    wording: Armour that lists a penalty takes it from Dexterity and its skills, dodge and blaster among them.
  - id: minutes-and-rounds
    name: Minutes and rounds
    wording: >-
      The tracker counts rounds, and never minutes. The gamemaster says when someone wakes, and when
      old stuns stop counting.
    reason: Our sources don't say how long a round is.
