# Each has the id of its band. `hard` terrain reads the other column of the table of speeds.
source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: very-easy, name: Open ground or clear space, band: very-easy}
  - {id: easy, name: A thin asteroid belt, band: easy}
  - {id: moderate, name: Heavy traffic, band: moderate}
  - {id: difficult, name: "A forest, a crowd or thick asteroids", band: difficult, hard: yes, keywords: [asteroid field]}
  - {id: very-difficult, name: "A minefield, or space packed with ships", band: very-difficult, hard: yes}
  - {id: heroic, name: An avalanche, band: heroic, hard: yes}
