# As printed, although two dice never reach the first row.
source: reup-transcribed
status: recovered
page: 97
rows:
  - {id: right_arm, name: Right arm, roll: 1}
  - {id: left_arm, name: Left arm, roll: 2}
  - {id: right_leg, name: Right leg, roll: 3-4}
  - {id: left_leg, name: Left leg, roll: 5-6}
  - {id: body, name: Body, roll: 7-11}
  - {id: head, name: Head, roll: 12}
