# The keys are explained in rules_core/games/d6/rules/craft/breakdowns.py.
source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: light-manoeuvrability, name: Steering damaged, level: light, roll: 1-3, manoeuvrability: 1}
  - {id: light-weapon-destroyed, name: A weapon destroyed, level: light, roll: 4, guns: one, hurts_gunners: yes}
  - {id: light-move, name: Drive damaged, level: light, roll: 5-6, moves: 1}
  - {id: heavy-manoeuvrability, name: Steering badly damaged, level: heavy, roll: 1-3, manoeuvrability: 2}
  - {id: heavy-moves, name: Drive badly damaged, level: heavy, roll: 4-6, moves: 2}
  - id: power-plant
    name: Power plant gone
    level: severe
    roll: 1-2
    stops: yes
    note: On the ground it crashes if it is at high speed or more. In the air it needs a Moderate or harder roll to land.
  - {id: generator, name: Generator overloading, level: severe, roll: 3, countdown: 1}
  - {id: all-weapons, name: All weapons out, level: severe, roll: 4, guns: all}
  - {id: breaking-up, name: Breaking up, level: severe, roll: 5, countdown: 1}
  - {id: destroyed, name: Destroyed, level: severe, roll: 6, destroys: yes}
