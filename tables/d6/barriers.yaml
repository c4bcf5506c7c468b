source: reup-transcribed
status: recovered
rows:
  - {id: plywood, name: Plywood door, band: very-easy}
  - {id: hardwood, name: Hardwood door, band: easy}
  - {id: steel, name: Bolted steel door, band: moderate}
  - {id: blast-door, name: Blast door, band: difficult}
  - {id: hull, name: A ship's hull, band: very-difficult}
