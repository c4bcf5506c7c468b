# The keys are explained in rules_core/games/snap_roll/rules/spending.py.
source: unholy-cow
status: recovered
rows:
  - id: lose-speed
    name: Lose speed
    threat: 1
    wording: A pilot's craft slows by {amount}.
    amount: 1
  - id: lose-benefit
    name: Lose a manoeuvre's benefit
    threat: 1
    wording: An earlier manoeuvre, such as Evasive Maneuvers, stops helping.
  - id: system-strain
    name: Strain the craft
    threat: 1
    wording: It takes {amount} system strain. This can be repeated.
    amount: 1
    repeatable: yes
  - id: foe-manoeuvre
    name: A manoeuvre for a foe
    threat: 2
    wording: One foe makes a free manoeuvre at once.
  - id: target-boost
    name: Help the target
    threat: 2
    wording: "{boost} blue die on its next Piloting or Gunnery check."
    boost: 1
    whom: target
    checks: flying
  - id: ally-setback
    name: Hinder your own side
    threat: 2
    wording: "{setback} black die on your next action, or an ally's."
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
    wording: Checks against the craft have {amount} purple die fewer until your next turn starts.
    amount: 1
  - id: weapon-fails
    name: A weapon failure
    despairs: 1
    wording: The main weapon, or the one that you are at, suffers Component Hit. It counts as no Critical Hit.
  - id: ally-difficulty
    name: Unsettle your own side
    despairs: 1
    wording: "{difficulty_upgrades} difficulty upgrade on your next crew check, or an ally's."
    difficulty_upgrades: 1
    whom: anyone-allied
  - id: collision
    name: A collision
    despairs: 1
    wording: A minor one, with terrain or a foe at close range. It is major if the check also failed.
