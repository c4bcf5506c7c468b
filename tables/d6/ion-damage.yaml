source: reup-transcribed
status: recovered
page: 133–141
rows:
  - {id: ionized_1, name: One control ionized, margin: 0-3, ionized: 1}
  - {id: ionized_2, name: Two controls ionized, margin: 4-8, ionized: 2}
  - {id: ionized_3, name: Three controls ionized, margin: 9-12, ionized: 3}
  - {id: ionized_4, name: Four controls ionized, margin: 13-15, ionized: 4}
  - {id: controls_dead, name: Controls dead, margin: 16 up, dead: yes}
