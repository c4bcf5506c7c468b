# The keys are explained in rules_core/games/d6/rules/craft/movement.py.
source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: slip, name: A slip on foot, margin: 1-3, share: 1, penalty: 1}
  - {id: stumble, name: A stumble, margin: 4-6, share: 0.5, penalty: 3, next_penalty: 1}
  - {id: fall, name: A fall on foot, margin: 7-10, share: 0.5, falls: yes, rounds_lost: 1, next_penalty: 2}
  - {id: tumble, name: A tumble, margin: 11-15, share: 0.25, falls: yes, rounds_lost: 2, collision: -3}
  - {id: crash, name: A crash on foot, margin: 16-20, collision: 0}
  - {id: bad-crash, name: A bad crash on foot, margin: 21 up, collision: 2}
