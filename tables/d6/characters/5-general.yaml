# Codes are as listed, before any armour penalty.
source: reup-transcribed
status: recovered
group: General
rows:
  - id: standard-specialist
    name: Standard specialist
    page: 274
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
    move: 10
    notes: Any three skills are at 4D.
