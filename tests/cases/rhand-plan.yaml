# Expected answers, from a separate implementation of the rules.
- name: Derek's whole rescue
  inputs: {}
  figures: {all_succeed: 0.0675, unseen: 0.115630677688, clean: 0.007805070744}
# Worked by hand.
- name: Two watchers for two phases
  inputs: {levels: 'climbing@5,Infiltration@2', steps: 'Up@stone-wall@@@@2@@spot-moving:25:1,spot-still:15:2'}
  figures: {all_succeed: 0.25, unseen: 0.5184, clean: 0.1296}
- name: Typed Base Odds, a carried row and a capability
  inputs: {levels: 'Riding@2,Swimming@3', steps: '@other@40@Riding@@1@2;@Swim%3B fast | 60 / D | Swimming@@@D=3;@Float | | Swimming'}
  figures: {all_succeed: 0.24, unseen: 1, clean: 0.24}
- name: A watcher with a carried row and a quantity
  inputs: {levels: Infiltration@2, steps: '@@@@@1@@In fog | 240 / hexes / Infiltration / fog | Traps and Spotting:4:5:fog=3'}
  figures: {all_succeed: 1, unseen: 0.5, clean: 0.5}
- name: A step that divides by zero
  inputs: {steps: '@other@60 / T@Traps@T=0'}
  refused: steps
- name: A watcher for whom one more level would divide by zero
  inputs: {levels: Infiltration@2, steps: '@@@@@1@@Odd | 40 / (3 - Infiltration) | Eyes:4:1'}
  figures: {all_succeed: 1, unseen: 0.6, clean: 0.6}
