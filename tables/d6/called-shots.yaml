# `dice` are added to the attack's difficulty. The exact boundaries are our ruling `size-boundaries`.
source: reup
status: stated
rows:
  - {id: small, name: 10–50 cm, dice: 1}
  - {id: tiny, name: 1–10 cm, dice: 4}
  - {id: minute, name: Under 1 cm, dice: 8}
