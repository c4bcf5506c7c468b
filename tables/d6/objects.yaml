# `barrier` is our ruling on which row of barriers.yaml sets the difficulty of a charge on it.
source: reup-transcribed
status: recovered
page: 94
rows:
  - {id: flimsy-door, name: Flimsy wooden door, strength: 1D, barrier: plywood}
  - {id: wooden-door, name: Ordinary wooden door, strength: 2D, barrier: hardwood}
  - {id: metal-door, name: Ordinary metal door, strength: 3D, barrier: steel}
  - {id: reinforced-door, name: Reinforced door, strength: 4D, barrier: steel}
  - {id: blast-door, name: Blast door, strength: 6D, barrier: blast-door}
