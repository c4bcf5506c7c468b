source: reup-transcribed
status: recovered
page: 133–141
rows:
  - {id: one, name: Shields over one arc, arcs: 1, band: easy}
  - {id: two, name: Shields over two arcs, arcs: 2, band: moderate}
  - {id: three, name: Shields over three arcs, arcs: 3, band: difficult}
  - {id: four, name: Shields over four arcs, arcs: 4, band: very-difficult}
