# `space` is in space units a round, and `air` in metres a round. A slower target adds nothing.
source: reup-transcribed
status: recovered
page: 133–141
rows:
  - {id: brisk, name: A brisk target, space: 3, air: 100-150, harder: 5}
  - {id: fast, name: A fast target, space: 4, air: 151-200, harder: 10}
  - {id: very-fast, name: A very fast target, space: 5, air: 201-250, harder: 15}
  - {id: fastest, name: The fastest targets, space: 6 up, air: 251 up, harder: 20}
