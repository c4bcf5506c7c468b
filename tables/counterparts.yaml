# Things that two games both have, by each table's own id. Their pages link to one another.
rows:
  - {id: a-wing, name: A-wing, ids: {d6/craft: a-wing, snap-roll/vehicles: a-wing}}
  - {id: at-at, name: AT-AT, ids: {d6/craft: at-at, snap-roll/vehicles: at-at}}
  - {id: at-st, name: AT-ST, ids: {d6/craft: at-st, snap-roll/vehicles: at-st}}
  - {id: b-wing, name: B-wing, ids: {d6/craft: b-wing, snap-roll/vehicles: b-wing}}
  - {id: snowspeeder, name: Snowspeeder, ids: {d6/craft: snowspeeder, snap-roll/vehicles: t-47}}
  - {id: 74-z-speeder-bike, name: 74-Z speeder bike, ids: {d6/craft: 74-z-speeder-bike, snap-roll/vehicles: 74-z}}
  - {id: tie-fighter, name: TIE fighter, ids: {d6/craft: tie-fighter, snap-roll/vehicles: tie-fighter}}
  - {id: tie-interceptor, name: TIE interceptor, ids: {d6/craft: tie-interceptor, snap-roll/vehicles: tie-interceptor}}
  - {id: x-wing, name: X-wing, ids: {d6/craft: x-wing, snap-roll/vehicles: x-wing}}
  - {id: y-wing-a4, name: Y-wing A4, ids: {d6/craft: y-wing-a4, snap-roll/vehicles: y-wing}}
  - {id: yt-1300, name: YT-1300, ids: {d6/craft: yt-1300, snap-roll/vehicles: yt-1300}}
  - {id: yt-2400, name: YT-2400, ids: {d6/craft: yt-2400, snap-roll/vehicles: yt-2400}}
  - {id: z-95-headhunter, name: Z-95 Headhunter, ids: {d6/craft: z-95-headhunter, snap-roll/vehicles: z-95}}
