# Counted by hand on the table.
- name: A first Critical Hit
  inputs: {}
  figures: {ends_snap_rolls: 0.09, destroyed: 0, result.mechanical-stress: 0.09, result.shield-overload: 0.01}
- name: The second reaches Engines Down
  inputs: {earlier: '1'}
  figures: {ends_snap_rolls: 0.11, result.mechanical-stress: 0, result.jostled: 0.08}
- name: Earlier hits and further payments add up
  inputs: {earlier: '4', payments: '2'}
  figures: {ends_snap_rolls: 0.18, destroyed: 0.16, result.vaporized: 0.07}
- name: Engine damage leaves an AT-ST too slow
  inputs: {vehicle: at-st}
  figures: {ends_snap_rolls: 0.18}
- name: An AT-AT has no Snap Rolls to lose
  inputs: {vehicle: at-at}
  figures: {ends_snap_rolls: 0}
- name: A real roll
  inputs: {rolled: '63', earlier: '1'}
  figures: {ends_snap_rolls: 1, result.power-fluctuations: 1}
- name: More than the dice can show
  inputs: {rolled: '101'}
  refused: rolled
