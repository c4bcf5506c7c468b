# `checks` has the purple dice for each skill that will do. `wording` shows `numbers` as {name}.
source: narrative-data
status: recovered
rows:
  - id: plot-course
    name: Plot Course
    source: edge-of-the-empire
    page: 237
    checks: {astrogation: 2, perception: 3}
    wording: Each Success removes one of the terrain's Setback dice from the next Piloting check.
  - id: copilot
    name: Copilot
    source: edge-of-the-empire
    page: 237
    checks: {piloting: 2}
    wording: Each Success downgrades the difficulty of the pilot's next Piloting check.
    keywords: [co-pilot, second seat]
  - id: jamming
    name: Jamming
    source: edge-of-the-empire
    page: 237
    checks: {computers: 2}
    wording: >-
      To use its comms, the foe needs a Computers check against {difficulty} Difficulty dice, and
      one more for every {extra} extra Successes. Jamming each further craft costs {advantage} Advantage.
    numbers: {difficulty: 2, extra: 2, advantage: 1}
    keywords: [jam comms, block a transmission]
  - id: boost-shields
    name: Boost Shields
    source: edge-of-the-empire
    page: 237
    checks: {mechanics: 3}
    wording: >-
      A craft with defence takes {system_strain} system strain, and one zone gains {defence} defence
      until your next turn starts. Each extra Success adds a round.
    numbers: {system_strain: 1, defence: 1}
  - id: manual-repairs
    name: Manual Repairs
    checks: {athletics: 3}
    wording: >-
      With tools, mend {mends} hull trauma, and one more for every {extra} extra Successes. It uses up
      the encounter's hull repair.
    numbers: {mends: 1, extra: 2}
    keywords: [fix by hand]
  - id: fire-discipline
    name: Fire Discipline
    checks: {leadership: 3, discipline: 3}
    wording: >-
      The next gunner aboard gains {boost} Boost die, as does one more gunner for every {extra}
      extra Successes. For {advantage} Advantage, the craft's hits also do {system_strain} system
      strain until your next turn starts.
    numbers: {boost: 1, extra: 2, advantage: 3, system_strain: 1}
  - id: scan
    name: Scan the Enemy
    checks: {perception: 3}
    wording: >-
      Learn a craft's weapons, modifications and both thresholds. For {advantage} Advantage, learn its
      present damage too.
    numbers: {advantage: 2}
    keywords: [sensors, find out what a ship has]
  - id: slice
    name: Slice Enemy's Systems
    checks: {computers: 3}
    wording: >-
      The foe's defence in one zone drops by {defence}, for one round for each Success. A Triumph
      turns a weapon off for a round, and {advantage} Advantage does {system_strain} system strain.
    numbers: {defence: 1, advantage: 2, system_strain: 1}
    keywords: [hack, slicer]
  - id: spoofing
    name: Spoofing
    checks: {computers: 2, vigilance: 3}
    wording: >-
      Guided attacks on the craft take {upgrades} difficulty upgrade until your next turn starts, and
      one more for every {advantage} Advantage.
    numbers: {upgrades: 1, advantage: 2}
    keywords: [chaff, flares, countermeasures]
