# Expected answers, from a separate implementation of the rules.
- name: A second medpac, with medicine
  inputs: {state: incapacitated, skill: 3D+1, medicine: 1D, earlier: '1'}
  figures: {success: 0.296532064472, blocked: 0.011574074074}
- name: On yourself
  inputs: {state: wounded, skill: 4D, own: 'yes'}
  figures: {success: 0.444444444444}
- name: Past Heroic
  inputs: {state: mortally_wounded, skill: 12D, earlier: '3'}
  figures: {success: 0.377489600207, blocked: 0.098917215449}
- name: A stabilised patient
  inputs: {state: mortally_wounded, skill: 4D, stabilised: 'yes'}
  figures: {success: 0.224429869684, saved_only: 0.453425068587, blocked: 0}
- name: First aid wakes
  inputs: {method: first-aid, state: stunned, skill: 2D}
  figures: {success: 0.444444444444}
- name: Working while wounded twice
  inputs: {method: rest, state: wounded_twice, strength: 3D+1, pace: working}
  figures: {recovers: 0.975665424764, dies: 0.024334575236, mean_days: 14.828113986507}
- name: A long rest from a mortal wound
  inputs: {method: rest, state: mortally_wounded, strength: 2D, pace: longer}
  figures: {recovers: 0.877211094822, mean_days: 138.186308239728}
- name: Two medpacs, then rest
  inputs: {method: compare, state: incapacitated, strength: 2D+1, skill: 4D, medpacs: '2'}
  figures: {recovers: 0.938448644424, mean_days: 22.158652391083, rest.recovers: 0.786582978104}
- name: Bacta without a doctor
  inputs: {method: bacta, state: incapacitated, skill: 8D}
  figures: {success: 0.141052110687, dies: 0.858947889313, mean_hours: 14}
- name: Bacta with one
  inputs: {method: bacta, state: mortally_wounded, medicine: 1D}
  figures: {success: 0.666666666667, dies: 0, mean_days: 3.5}
- name: Surgery in the field
  inputs: {method: surgery, state: mortally_wounded, medicine: 3D, difficulty: Moderate}
  figures: {success: 0.313271604938, dies: 0.686728395062, mean_days: 21}
- name: Nothing to heal
  inputs: {state: healthy}
  refused: state
- name: A total can't be rested on
  inputs: {method: rest, strength: '9'}
  refused: strength
- name: The unconscious can't treat themselves
  inputs: {state: incapacitated, own: 'yes'}
  refused: own
