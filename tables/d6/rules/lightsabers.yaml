source: reup-transcribed
status: recovered
page: 167
shown_on: d6/lightsabers
rows:
  - id: raising-the-power
    name: Raising the power
    page: 154, 167
    wording: >-
      Make a Moderate control roll and an Easy sense roll, as two actions in one round or one in each
      of two. If either fails, you have only your plain lightsaber skill for the rest of that fight.
    keywords: [activate lightsaber combat, control, sense]
  - id: keeping-it-up
    name: Keeping the power up
    wording: >-
      Lightsaber combat counts as {actions} actions in every round. It stays up until you are
      stunned or worse, and you may then raise it again.
    numbers: {actions: 2}
    limits: {actions: 0-10}
    keywords: [upkeep, kept up]
  - id: lightsaber-combat
    name: Fighting with the power
    wording: >-
      Add your sense to lightsaber attacks and parries. Add up to your control dice to the damage, or
      take them from it, as you chose when you raised the power. Penalties for several actions come
      off these added dice, and not off the skill as well.
    keywords: [Jedi, lightsabre combat]
  - id: jedi-penalties
    name: Penalties while the power is up
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      In lightsaber combat, a wound penalty comes off only once, as the penalty for actions does.
      When the sense dice are used up, the rest of a penalty comes off the skill, but never off the
      blade's own damage. The control dice that count are those that you chose, or those that are
      left if that is fewer.
    reason: The book's example shows only penalties for actions, with dice to spare.
    on_screen: no
  - id: parrying-bolts
    name: Parrying blaster bolts
    wording: >-
      While lightsaber combat is up, you can parry blaster bolts with your lightsaber.
    keywords: [deflect, block blaster, parry a bolt, block a shot with a lightsaber, deflect blaster fire]
  - id: what-is-a-bolt
    name: Which shots are bolts
    status: ruling
    source: base-odds
    page: ""
    wording: A bolt is a shot from any weapon that is fired with the blaster skill. Bullets, arrows and grenades can't be parried.
    reason: The book speaks only of blaster bolts, and doesn't list the weapons.
    on_screen: no
  - id: bolts-and-blades
    name: Bolts and blades together
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      One parry roll answers both bolts and blades. A full parry still pays for keeping the power up.
    reason: It is one reaction with one skill, and the power counts as its actions in every round.
    on_screen: no
  - id: aiming-a-bolt
    name: Turning a bolt on someone
    wording: >-
      Aiming a bolt that you parried is one more action, and you can't do it after a full parry.
      Roll control against the new target's dodge, or else against the range, using the ranges of
      the weapon that fired. The bolt keeps its damage.
    keywords: [reflect, redirect, send it back, bounce a bolt back, hit the shooter]
