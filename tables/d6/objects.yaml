source: reup-transcribed
status: recovered
page: 94
rows:
  - {id: flimsy-door, name: Flimsy wooden door, strength: 1D}
  - {id: wooden-door, name: Ordinary wooden door, strength: 2D}
  - {id: metal-door, name: Ordinary metal door, strength: 3D}
  - {id: reinforced-door, name: Reinforced door, strength: 4D}
  - {id: blast-door, name: Blast door, strength: 6D}
