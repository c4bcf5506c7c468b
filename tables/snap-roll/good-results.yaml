# The keys are explained in rules_core/games/snap_roll/rules/spending.py.
source: edge-of-the-empire
status: recovered
page: 236
rows:
  - id: next-ally-boost
    name: Help the next ally
    advantage: 1
    wording: Add {boost} Boost die to the next crew check that an ally makes.
    boost: 1
    whom: next-ally
  - id: detail
    name: Notice a detail
    advantage: 1
    wording: You notice something useful about the fight.
  - id: free-manoeuvre
    name: A free manoeuvre
    advantage: 2
    wording: Make a manoeuvre now, within your limit for the turn.
  - id: target-setback
    name: Hinder the target
    advantage: 2
    wording: The target adds {setback} Setback die to its next Piloting or Gunnery check.
    setback: 1
    whom: target
    checks: flying
  - id: ally-boost
    name: Help any ally
    advantage: 2
    wording: Add {boost} Boost die to the next crew check of an ally of your choice, or your own.
    boost: 1
    whom: anyone-allied
  - id: knock-out
    name: Knock out a component
    advantage: 3
    wording: In place of damage, one of the target's components stops working for a while.
  - id: ignore-terrain
    name: Ignore the terrain
    advantage: 3
    wording: Terrain doesn't hinder you through your next turn.
  - id: pilot-manoeuvre
    name: A free Pilot Only manoeuvre
    advantage: 3
    wording: A pilot makes a Pilot Only manoeuvre now, within the craft's limit.
  - id: spoil-aim
    name: Throw the target off
    advantage: 3
    wording: The target's Aim and its Stay on Target end.
  - id: target-upgrade
    name: Rattle the target
    triumphs: 1
    wording: The target's next Piloting or Gunnery check takes {difficulty_upgrades} difficulty upgrade.
    difficulty_upgrades: 1
    whom: target
    checks: flying
  - id: ally-upgrade
    name: Set up an ally
    triumphs: 1
    wording: An ally's next crew check gains {upgrades} upgrade.
    upgrades: 1
    whom: ally
  - id: deed
    name: Turn the battle
    triumphs: 1
    wording: Do something that changes the course of the fight.
  - id: destroy-component
    name: Destroy a component
    source: unholy-cow
    page: ""
    triumphs: 2
    wording: In place of damage, one of the target's components is out until fully repaired.
