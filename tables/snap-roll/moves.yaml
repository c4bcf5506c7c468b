# The manoeuvres that a move between close range and `band` takes, in either direction.
source: narrative-data
status: recovered
rows:
  - {id: slow-short, name: Close to short at a crawl, speed: 1, band: short, manoeuvres: 2}
  - {id: cruising-short, name: Close to short when cruising, speed: 2-4, band: short, manoeuvres: 1}
  - {id: cruising-medium, name: Close to medium when cruising, speed: 2-4, band: medium, manoeuvres: 2}
  - {id: fast-short, name: Close to short when fast, speed: 5-6, band: short, manoeuvres: 1}
  - {id: fast-medium, name: Close to medium when fast, speed: 5-6, band: medium, manoeuvres: 1}
  - {id: fast-long, name: Close to long when fast, speed: 5-6, band: long, manoeuvres: 2}
