# Each has the id of its speed.
source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: cautious, name: A cautious collision, on_foot: 1D, in_craft: 2D}
  - {id: cruising, name: A cruising collision, on_foot: 2D, in_craft: 4D}
  - {id: high, name: A high-speed collision, on_foot: 3D, in_craft: 6D}
  - {id: all-out, name: An all-out collision, on_foot: 4D, in_craft: 10D}
