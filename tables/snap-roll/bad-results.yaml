# The keys are explained in rules_core/games/snap_roll/rules/spending.py.
source: unholy-cow
status: recovered
rows:
  - id: lose-speed
    name: Lose speed
    threat: 1
    wording: A pilot's craft loses {amount} speed.
    amount: 1
  - id: lose-benefit
    name: Lose a manoeuvre's benefit
    threat: 1
    wording: An earlier manoeuvre, such as Evasive Maneuvers, stops helping.
  - id: system-strain
    name: Strain the craft
    threat: 1
    wording: The craft that rolled takes {amount} system strain. This can be repeated.
    amount: 1
    repeatable: yes
  - id: foe-manoeuvre
    name: A manoeuvre for a foe
    threat: 2
    wording: One foe makes a free manoeuvre at once.
  - id: target-boost
    name: Help the target
    threat: 2
    wording: The target adds {boost} Boost die to its next Piloting or Gunnery check.
    boost: 1
    whom: target
    checks: flying
  - id: ally-setback
    name: Hinder your own side
    threat: 2
    wording: Add {setback} Setback die to your next action, or an ally's.
    setback: 1
    whom: anyone-allied
    checks: any
  - id: slot-falls
    name: Lose the initiative
    threat: 3
    wording: This initiative slot falls to last.
  - id: opening
    name: Leave an opening
    threat: 3
    wording: Checks against the craft have {amount} Difficulty die fewer until your next turn starts.
    amount: 1
  - id: weapon-fails
    name: A weapon failure
    despairs: 1
    wording: >-
      The main weapon, or the one that you are at, suffers Component Hit. That doesn't count as a
      Critical Hit.
  - id: ally-difficulty
    name: Unsettle your own side
    despairs: 1
    wording: Your next crew check, or an ally's, takes {difficulty_upgrades} difficulty upgrade.
    difficulty_upgrades: 1
    whom: anyone-allied
  - id: collision
    name: A collision
    despairs: 1
    wording: >-
      Your craft has a minor collision with the terrain or a foe at close range. It is major if the
      check also failed.
