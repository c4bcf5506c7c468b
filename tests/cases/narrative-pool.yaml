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
  refused: pool
