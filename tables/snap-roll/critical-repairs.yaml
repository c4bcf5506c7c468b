source: unholy-cow
status: recovered
rows:
  - {id: slight, name: Slight damage, roll: 1-54, purple: 1}
  - {id: moderate, name: Moderate damage, roll: 55-81, purple: 2}
  - {id: severe, name: Severe damage, roll: 82-126, purple: 3}
  - {id: dire, name: Dire damage, roll: 127-153, purple: 4}
