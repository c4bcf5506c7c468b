# The id is that of the range thrown from, and `dice` are rolled for the metres.
source: reup-transcribed
status: recovered
page: 94
rows:
  - {id: point-blank, name: From point-blank, dice: 1}
  - {id: short, name: From short range, dice: 1}
  - {id: medium, name: From medium range, dice: 2}
  - {id: long, name: From long range, dice: 3}
