# `degrees` are clockwise from straight on, as the thrower sees it.
source: base-odds
status: ruling
reason: The book's diagram is missing from our sources. Its example shows that a 4 is straight back.
rows:
  - {id: on, name: Straight on, face: 1, degrees: 0}
  - {id: on-right, name: On and to the right, face: 2, degrees: 60}
  - {id: back-right, name: Back and to the right, face: 3, degrees: 120}
  - {id: back, name: Straight back, face: 4, degrees: 180}
  - {id: back-left, name: Back and to the left, face: 5, degrees: 240}
  - {id: on-left, name: On and to the left, face: 6, degrees: 300}
