source: edge-of-the-empire
status: recovered
shown_on: snap-roll/range
rows:
  - id: range-bands
    name: Range bands
    page: 239
    wording: >-
      The bands are close, short, medium, long and extreme. Close range reaches a few kilometres,
      which takes in dogfights and every range band on foot. Short range is dozens of kilometres.
    terms: [range band]
    keywords: [distance, how far, close short medium long, sensor range]
  - id: weapon-range
    name: A weapon's range
    page: 235
    wording: A weapon reaches its listed band and all nearer ones. Range never alters the difficulty.
    keywords: [in range, out of range]
  - id: fire-arcs
    name: Fire arcs
    page: 228
    wording: A weapon fires only into its own arcs, of fore, aft, port and starboard.
    keywords: [firing arc, facing, fire backwards]
  - id: arcs-that-bear
    name: Which arc the target is in
    source: base-odds
    status: ruling
    wording: >-
      On a craft with only fore and aft zones, a weapon in any arc may fire at the target unless the
      gamemaster objects. On a larger one, the gamemaster names the arc that the target is in.
    reason: Small craft have no fixed facing, and we did not find the book's own passage on arcs.
  - id: defence-zones
    name: Defence zones
    page: 226
    wording: >-
      A craft that is small enough to pick its zone has only fore and aft. A larger one adds port and
      starboard, and the attacker's position decides which is hit.
    keywords: [shield facing, port, starboard, which side is hit, fore and aft]
