# Expected answers, from a separate implementation of the rules.
- name: y-wing with 2 ranks
  inputs: {vehicle: y-wing, piloting: '2', damage: '8'}
  figures: {reduction: 2, ship_rolls: 3, trauma_without: 5, trauma_with: 3, system_strain: 3, pilot_strain: 3}
- name: x-wing with 2 ranks
  inputs: {vehicle: x-wing, piloting: '2', damage: '8'}
  figures: {reduction: 3, ship_rolls: 3, trauma_without: 5, trauma_with: 2, system_strain: 3, pilot_strain: 3}
- name: a-wing with 2 ranks
  inputs: {vehicle: a-wing, piloting: '2', damage: '8'}
  figures: {reduction: 5, ship_rolls: 2, trauma_without: 6, trauma_with: 1, system_strain: 3, pilot_strain: 3}
- name: b-wing with 2 ranks
  inputs: {vehicle: b-wing, piloting: '2', damage: '8'}
  figures: {reduction: 1, ship_rolls: 2, trauma_without: 5, trauma_with: 4, system_strain: 3, pilot_strain: 3}
- name: z-95 with 2 ranks
  inputs: {vehicle: z-95, piloting: '2', damage: '8'}
  figures: {reduction: 3, ship_rolls: 2, trauma_without: 5, trauma_with: 2, system_strain: 3, pilot_strain: 3}
- name: tie-fighter with 2 ranks
  inputs: {vehicle: tie-fighter, piloting: '2', damage: '8'}
  figures: {reduction: 5, ship_rolls: 2, trauma_without: 6, trauma_with: 1, system_strain: 3, pilot_strain: 3}
- name: tie-interceptor with 2 ranks
  inputs: {vehicle: tie-interceptor, piloting: '2', damage: '8'}
  figures: {reduction: 5, ship_rolls: 2, trauma_without: 6, trauma_with: 1, system_strain: 3, pilot_strain: 3}
- name: tie-defender with 2 ranks
  inputs: {vehicle: tie-defender, piloting: '2', damage: '8'}
  figures: {reduction: 4, ship_rolls: 3, trauma_without: 5, trauma_with: 1, system_strain: 3, pilot_strain: 3}
- name: yt-1300 with 2 ranks
  inputs: {vehicle: yt-1300, piloting: '2', damage: '8'}
  figures: {reduction: 1, ship_rolls: 5, trauma_without: 5, trauma_with: 4, system_strain: 3, pilot_strain: 3}
- name: yt-2400 with 2 ranks
  inputs: {vehicle: yt-2400, piloting: '2', damage: '8'}
  figures: {reduction: 2, ship_rolls: 6, trauma_without: 4, trauma_with: 2, system_strain: 3, pilot_strain: 3}
- name: 74-z with 2 ranks
  inputs: {vehicle: 74-z, piloting: '2', damage: '8'}
  figures: {reduction: 3, ship_rolls: 1, trauma_without: 8, trauma_with: 5, system_strain: 3, pilot_strain: 3}
- name: t-47 with 2 ranks
  inputs: {vehicle: t-47, piloting: '2', damage: '8'}
  figures: {reduction: 2, ship_rolls: 2, trauma_without: 7, trauma_with: 5, system_strain: 3, pilot_strain: 3}
- name: t-16 with 2 ranks
  inputs: {vehicle: t-16, piloting: '2', damage: '8'}
  figures: {reduction: 5, ship_rolls: 2, trauma_without: 7, trauma_with: 2, system_strain: 3, pilot_strain: 3}
- name: The Interceptor's published threshold
  inputs: {vehicle: tie-interceptor, piloting: '2', damage: '8', strain_threshold: '10'}
  figures: {reduction: 5, ship_rolls: 3, trauma_without: 6, trauma_with: 1, system_strain: 3, pilot_strain: 3}
- name: The cut is never negative
  inputs: {vehicle: b-wing, piloting: '0', damage: '8'}
  figures: {reduction: 0, ship_rolls: 2, trauma_without: 5, trauma_with: 5, system_strain: 3, pilot_strain: 3}
- name: Too slow to roll
  inputs: {vehicle: at-at, piloting: '5', damage: '9'}
  figures: {reduction: 0, ship_rolls: 0, trauma_without: 4, trauma_with: 4, system_strain: 0, pilot_strain: 0}
- name: A flight suit
  inputs: {vehicle: x-wing, piloting: '4', damage: '7', protection: flight-suit}
  figures: {reduction: 5, ship_rolls: 3, trauma_without: 4, trauma_with: 0, system_strain: 3, pilot_strain: 1}
- name: A secured droid
  inputs: {vehicle: y-wing, piloting: '1', damage: '9', protection: secured-droid}
  figures: {reduction: 1, ship_rolls: 3, trauma_without: 6, trauma_with: 5, system_strain: 3, pilot_strain: 0}
# Worked by hand. An X-wing with 2 ranks cuts 3, and each hit of 8 is 5 past its armour.
- name: Three Linked hits, a roll for each
  inputs: {damage: '8', hits: '3'}
  figures: {trauma_without: 15, trauma_with: 6, system_strain: 9, pilot_strain: 9, rolls_left: 0}
- name: Three Linked hits, one roll for one
  inputs: {damage: '8', hits: '3', linked: one}
  figures: {trauma_with: 12, system_strain: 3, rolls_left: 0}
- name: Three Linked hits, one roll for all
  inputs: {damage: '8', hits: '3', linked: all}
  figures: {trauma_with: 6, system_strain: 3, rolls_left: 2}
- name: Only as many rolls as the pilot can pay for
  inputs: {damage: '8', hits: '3', strain_now: '6'}
  figures: {ship_rolls: 3, trauma_with: 9, pilot_strain: 6, rolls_left: 0}
- name: A Despair pays for one roll
  inputs: {damage: '8', hits: '2', free_roll: 'yes'}
  figures: {trauma_with: 4, system_strain: 3, pilot_strain: 3, rolls_left: 2}
- name: Breach
  inputs: {damage: '9', breach: '6'}
  figures: {trauma_without: 9, trauma_with: 6}
- name: Ion does no hull trauma
  inputs: {damage: '8', ion: 'yes'}
  figures: {trauma_without: 0, trauma_with: 0, system_strain: 3, rolls_left: 1}
- name: A craft that we don't list
  inputs: {handling: '-2', piloting: '5', armour: '1', strain_threshold: '20', damage: '6'}
  figures: {reduction: 3, ship_rolls: 6, trauma_without: 5, trauma_with: 2, rolls_left: 3}
- name: A Kel Dor
  inputs: {species: kel-dor, protection: flight-suit}
  figures: {system_strain: 3, pilot_strain: 0}
- name: A Zabrak
  inputs: {species: zabrak}
  figures: {pilot_strain: 2}
- name: A Zabrak in a flight suit
  inputs: {species: zabrak, protection: flight-suit}
  figures: {pilot_strain: 1}
- name: Already out
  inputs: {trauma_now: '11'}
  refused: trauma_now
