# `easy` and `hard` are how many bands harder the roll is on each kind of terrain. Without one, there
# is no roll. A craft that has lost `barred_by` Moves can't go this fast.
source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: cautious, name: Cautious, times: 0.5, hard: -1, free: yes, barred_by: 4}
  - {id: cruising, name: Cruising, times: 1, hard: 0, barred_by: 3}
  - {id: high, name: High speed, times: 2, easy: 0, hard: 1, barred_by: 2}
  - {id: all-out, name: All-out, times: 4, easy: 1, hard: 2, alone: yes, barred_by: 1}
