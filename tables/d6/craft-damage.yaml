# `margin` is the damage total less the resistance total. A craft at a `lasting` level goes to the
# next row when it takes a result that this one is `worsened_by`.
source: reup-transcribed
status: recovered
page: 109–118, 133–141
rows:
  - {id: shields_blown, name: Shields blown, margin: 0-3, shields: 1}
  - {id: light, name: Lightly damaged, margin: 4-8, lasting: yes, aboard: 1D}
  - {id: heavy, name: Heavily damaged, margin: 9-12, lasting: yes, aboard: 3D, worsened_by: [light, heavy]}
  - {id: severe, name: Severely damaged, margin: 13-15, lasting: yes, aboard: 6D, worsened_by: [light, heavy, severe]}
  - {id: destroyed, name: Destroyed, margin: 16 up, lasting: yes, aboard: 12D}
