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
