# `margin` is by how much the demolitions roll beats its difficulty.
source: reup-transcribed
status: recovered
rows:
  - {id: one, name: One more die, margin: 1-5, dice: 1}
  - {id: two, name: Two more dice, margin: 6-10, dice: 2}
  - {id: three, name: Three more dice, margin: 11-15, dice: 3}
  - {id: four, name: Four more dice, margin: 16-20, dice: 4}
  - {id: five, name: Five more dice, margin: 21-30, dice: 5}
  - {id: six, name: Six more dice, margin: 31 up, dice: 6}
