# `start` is our ruling `band-start`: the number used when only the band is named.
source: reup-transcribed
status: recovered
rows:
  - {id: very-easy, name: Very Easy, span: 1-5, start: 3}
  - {id: easy, name: Easy, span: 6-10, start: 8}
  - {id: moderate, name: Moderate, span: 11-15, start: 13}
  - {id: difficult, name: Difficult, span: 16-20, start: 18}
  - {id: very-difficult, name: Very Difficult, span: 21-30, start: 25}
  - {id: heroic, name: Heroic, span: 31 up, start: 35}
