source: reup-transcribed
status: recovered
rows:
  - {id: point-blank, name: Point-blank, band: very-easy}
  - {id: short, name: Short range, band: easy}
  - {id: medium, name: Medium range, band: moderate}
  - {id: long, name: Long range, band: difficult}
  - {id: brawling, name: Brawling, band: very-easy, keywords: [punch]}
