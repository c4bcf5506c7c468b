# The Action/Reaction table. `notes` points to the rules `note-1`, `note-2` and so on.
source: morningstar-transcribed
status: recovered
rows:
  - id: stone-wall
    skill: Climbing
    name: Free-climb a stone wall
    base_odds: 10
    source: morningstar
    status: stated
    keywords: [scale, climb]
  - id: grappling-hook
    skill: Climbing
    name: Set a grappling hook with one throw
    base_odds: 25
    source: morningstar
    status: stated
    keywords: [grapnel]
  - id: rope-swing
    skill: Climbing
    name: Swing on a rope
    base_odds: 60
    source: morningstar
    status: stated
  - id: spot-still
    skill: Traps and Spotting
    name: Spot a still target (town, 180°)
    base_odds: 300 / hexes / Infiltration
    source: morningstar
    status: stated
    keywords: [hide, notice]
  - id: spot-moving
    skill: Traps and Spotting
    name: Spot a moving target (town, 180°)
    base_odds: 500 / hexes / Infiltration
    source: morningstar
    status: stated
    keywords: [notice, guard]
  - id: estimate-range
    skill: Archery
    name: Estimate a target's range and size
    base_odds: 15
    notes: 1
    keywords: [bow, distance]
  - id: estimate-speed
    skill: Archery
    name: Estimate a target's speed
    base_odds: 12
    notes: 1
    keywords: [bow]
  - id: estimate-wind
    skill: Archery
    name: Estimate the wind's direction and speed
    base_odds: 10
    notes: 1
    keywords: [bow]
  - id: beam-2
    skill: Balance and Footwork
    name: Walk a beam 2 inches wide
    base_odds: 10
    notes: 2
    keywords: [plank, ledge, narrow beam, balance]
  - id: beam-4
    skill: Balance and Footwork
    name: Walk a beam 4 inches wide
    base_odds: 20
    notes: 2
    keywords: [plank, ledge]
  - id: beam-6
    skill: Balance and Footwork
    name: Walk a beam 6 inches wide
    base_odds: 50
    notes: 2
    keywords: [plank, ledge]
  - id: beam-12
    skill: Balance and Footwork
    name: Walk a beam 12 inches wide
    base_odds: 60
    notes: 2
    keywords: [plank, ledge]
  - id: tightrope
    skill: Balance and Footwork
    name: Walk a tightrope
    base_odds: 4
    notes: 2
  - id: floating-log
    skill: Balance and Footwork
    name: Stand on a floating log 24 inches thick
    base_odds: 8
    notes: 2
  - id: small-boat
    skill: Balance and Footwork
    name: Stand in a small boat
    base_odds: 15
    notes: 2
    keywords: [canoe, rowing boat]
  - id: stand-steady-vehicle
    skill: Balance and Footwork
    name: Stand in a vehicle moving steadily
    base_odds: 150
    notes: 2
    keywords: [cart, wagon]
  - id: stand-manoeuvring-vehicle
    skill: Balance and Footwork
    name: Stand in a manoeuvring vehicle
    base_odds: 18
    notes: 2
    keywords: [cart, wagon, maneuvering]
  - id: kneel-steady-vehicle
    skill: Balance and Footwork
    name: Kneel in a vehicle moving steadily
    base_odds: 900
    notes: 2
    keywords: [cart, wagon]
  - id: kneel-manoeuvring-vehicle
    skill: Balance and Footwork
    name: Kneel in a manoeuvring vehicle
    base_odds: 100
    notes: 2
    keywords: [cart, wagon, maneuvering]
  - id: battlements
    skill: Balance and Footwork
    name: Run along battlements
    base_odds: 75
    notes: 2
    keywords: [rampart]
  - id: hill-40
    skill: Balance and Footwork
    name: Go down a hill of 40° without falling
    base_odds: 40
    notes: 2
    keywords: [slope]
  - id: hill-50
    skill: Balance and Footwork
    name: Go down a hill of 50° without falling
    base_odds: 25
    notes: 2
    keywords: [slope]
  - id: hill-60
    skill: Balance and Footwork
    name: Go down a hill of 60° without falling
    base_odds: 10
    notes: 2
    keywords: [slope]
  - id: obstacles
    skill: Balance and Footwork
    name: Run over obstacles
    base_odds: 55
    notes: 2
  - id: cluttered-room
    skill: Balance and Footwork
    name: Run in a cluttered room
    base_odds: 40
    notes: 2
  - id: over-a-body
    skill: Balance and Footwork
    name: Get over a body
    base_odds: 70
    notes: 2
    keywords: [corpse, dead body]
  - id: jump-onto-vehicle
    skill: Balance and Footwork
    name: Take a running jump onto a moving vehicle
    base_odds: 125
    notes: 2
    keywords: [leap]
  - id: earthquake-4
    skill: Balance and Footwork
    name: Stay upright in an earthquake of scale 4
    base_odds: 30
    keywords: [quake]
  - id: earthquake-6
    skill: Balance and Footwork
    name: Stay upright in an earthquake of scale 6
    base_odds: 20
    keywords: [quake]
  - id: earthquake-7
    skill: Balance and Footwork
    name: Stay upright in an earthquake of scale 7
    base_odds: 10
    keywords: [quake]
  - id: rammed-by-horse
    skill: Balance and Footwork
    name: Stay upright when rammed by a horse
    base_odds: 5
    keywords: [knockdown]
  - id: horse-earthquake-1-2
    skill: Horsemanship
    name: Control a horse in an earthquake of scale 1–2
    base_odds: 30
    reason: The scale is misprinted, and “1–2” is our reading of it.
    keywords: [quake, riding]
  - id: horse-earthquake-4
    skill: Horsemanship
    name: Control a horse in an earthquake of scale 4
    base_odds: 25
    keywords: [quake, riding, bolting, calm a horse]
  - id: horse-earthquake-6
    skill: Horsemanship
    name: Control a horse in an earthquake of scale 6
    base_odds: 15
    keywords: [quake, riding]
