# Withdrawn by the author. `relief` comes off the pilot's strain; without one they take none.
source: snap-roll-post
status: stated
rows:
  - {id: kel-dor, name: Kel Dor, why: Survives vacuum}
  - {id: nautolan, name: Nautolan, why: At home in deep water}
  - {id: zabrak, name: Zabrak, why: Has two hearts, relief: 1}
