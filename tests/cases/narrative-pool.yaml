# Expected answers, from a separate implementation of the rules.
- name: The pool y
  inputs: {pool: y}
  figures: {success: 0.666666666667, success_with_advantage: 0.25, triumph: 0.083333333333, despair: 0}
- name: The pool yr
  inputs: {pool: yr}
  figures: {success: 0.347222222222, success_with_advantage: 0.020833333333, triumph: 0.083333333333, despair: 0.083333333333}
- name: The pool ggpp
  inputs: {pool: ggpp}
  figures: {success: 0.43505859375, success_with_advantage: 0.046142578125, triumph: 0, despair: 0}
- name: The pool yygpp
  inputs: {pool: yygpp}
  figures: {success: 0.700412326389, success_with_advantage: 0.250515407986, triumph: 0.159722222222, despair: 0}
- name: The pool yggrp
  inputs: {pool: yggrp}
  figures: {success: 0.584662543403, success_with_advantage: 0.189819335938, triumph: 0.083333333333, despair: 0.083333333333}
- name: The pool yggbrpkk
  inputs: {pool: yggbrpkk}
  figures: {success: 0.50117850598, success_with_advantage: 0.159841529626, triumph: 0.083333333333, despair: 0.083333333333}
- name: A pool typed with counts
  inputs: {pool: 2Y 1G 2P}
  figures: {success: 0.700412326389, success_with_advantage: 0.250515407986, triumph: 0.159722222222, despair: 0}
- name: Another tool's letters
  inputs: {pool: 2a2d}
  figures: {success: 0.43505859375, success_with_advantage: 0.046142578125}
- name: Two tools' letters at once, with a p that could be either
  inputs: {pool: 2a2yp}
  refused: pool
# The pools above, built in other ways.
- name: From a skill
  inputs: {build: skill, characteristic: '3', skill: '2', difficulty: '2'}
  figures: {success: 0.700412326389, success_with_advantage: 0.250515407986}
- name: A shot at an evading B-wing
  inputs: {build: gunnery, target: b-wing, characteristic: '3', skill: '1', evading: '1', boost: '1'}
  figures: {success: 0.50117850598, success_with_advantage: 0.159841529626}
- name: The same shot at its stern, with an upgrade instead
  inputs: {build: gunnery, target: b-wing, defence: '0', characteristic: '3', skill: '0', upgrades: '1',
    difficulty_upgrades: '1'}
  figures: {success: 0.584662543403, success_with_advantage: 0.189819335938}
- name: A walker can't evade
  inputs: {build: gunnery, attacker: at-at, evading: '2'}
  refused: evading
- name: Too many dice, once built
  inputs: {build: skill, characteristic: '7', difficulty: '5', boost: '9', setback: '10'}
  refused: setback
