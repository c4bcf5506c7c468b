# What a weapon takes from its like when it lists no skill, kind of damage, ranges, difficulty or radii.
source: base-odds
status: ruling
reason: Stat blocks often give only a weapon's damage, and an attack needs the rest.
rows:
  - {id: ranged, name: Ranged, like: blaster-rifle}
  - {id: thrown, name: Thrown, like: throwing-knife}
  - {id: grenade, name: Grenade, like: fragmentation-grenade}
  - {id: melee, name: Melee, like: club}
  - {id: natural, name: Claws or teeth, like: club, skill: brawling}
  - {id: unarmed, name: Blunt natural attack, like: club, skill: brawling}
