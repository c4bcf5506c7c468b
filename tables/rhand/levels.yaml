source: morningstar-transcribed
status: recovered
rows:
  - {id: novice, name: Novice, level: 1}
  - {id: amateur, name: Amateur, level: 4}
  - {id: intermediate, name: Intermediate, level: 6}
  - {id: journeyman, name: Journeyman, level: 7}
  - {id: professional, name: Professional, level: 8}
  - {id: expert, name: Expert, level: 10}
  - {id: master, name: Master, level: 12}
  - {id: world-class, name: World Class, level: 15}
