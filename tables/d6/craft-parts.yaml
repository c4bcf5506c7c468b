source: reup-transcribed
status: recovered
page: 133–141
rows:
  - {id: section, name: A main section, dice: 2}
  - {id: subsection, name: A subsection, dice: 4}
  - {id: spot, name: One spot, dice: 8}
