source: reup-transcribed
status: recovered
shown_on: d6/skills
rows:
  - id: which-code
    name: Which code to roll
    wording: >-
      Roll a specialisation that fits the task, or else the skill, or else the skill's attribute. An
      advanced skill, marked (A), can't be tried on its attribute, and a Force skill has none.
    keywords: [specialisation, specialization, untrained, advanced skill, which attribute,
      which skill to roll]
    on_screen: no
  - id: fitting-specialisation
    name: Which specialisation fits a weapon
    status: ruling
    source: base-odds
    wording: >-
      A specialisation fits a weapon if it falls under the weapon's skill, and names the weapon, the
      listed weapon that it was made from, or the specialisation listed for that. Martial arts fits
      bare hands. If several fit, the highest is used.
    reason: Sheets name the same specialisation in many ways, and our sources give no test for a fit.
    on_screen: no
