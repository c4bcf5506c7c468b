source: narrative-fan-pages
status: recovered
rows:
  - {id: one-dark, name: One dark point, faces: 6, dark: 1}
  - {id: two-dark, name: Two dark points, faces: 1, dark: 2}
  - {id: one-light, name: One light point, faces: 2, light: 1}
  - {id: two-light, name: Two light points, faces: 3, light: 2}
