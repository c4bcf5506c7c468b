# A rival takes strain as wounds, so `threshold` is the wound threshold. A minion has Gunnery and
# Piloting as group skills.
source: narrative-data
status: recovered
rows:
  - {id: alliance-ace, name: Alliance ace, kind: rival, agility: 4, gunnery: 2, piloting: 3, threshold: 12, keywords: [Rebel pilot]}
  - {id: tie-ace, name: TIE Ace, kind: rival, agility: 4, gunnery: 2, piloting: 2, threshold: 12}
  - {id: tie-pilot, name: TIE pilot, kind: minion, agility: 3}
