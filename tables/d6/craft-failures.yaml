# The keys are explained in rules_core/games/d6/rules/craft/movement.py.
source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: slip, name: A slip in a craft, margin: 1-3, share: 1, penalty: 1}
  - {id: skid, name: A skid, margin: 4-6, share: 0.5, penalty: 3, next_penalty: 1}
  - {id: spin, name: A spin, margin: 7-10, share: 0.25, spins: 2}
  - {id: scrape, name: A scrape, margin: 11-15, collision: -3}
  - {id: crash, name: A crash in a craft, margin: 16-20, collision: 0}
  - {id: bad-crash, name: A bad crash in a craft, margin: 21 up, collision: 4, flips: yes}
