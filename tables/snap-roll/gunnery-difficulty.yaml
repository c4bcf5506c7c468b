# `from_gap` is the attacker's silhouette less the target's. A row holds until the next one starts.
source: narrative-data
status: recovered
rows:
  - {id: much-larger, name: Much larger, purple: 1}
  - {id: similar, name: About the same size, from_gap: -1, purple: 2}
  - {id: smaller, name: Smaller, from_gap: 2, purple: 3}
  - {id: much-smaller, name: Much smaller, from_gap: 3, purple: 4}
  - {id: tiny, name: Tiny beside you, from_gap: 4, purple: 5}
