# The rolls that raise lightsaber combat. The id is the Force skill.
source: reup-transcribed
status: recovered
page: 167
rows:
  - {id: control, name: Control roll, band: moderate}
  - {id: sense, name: Sense roll, band: easy}
