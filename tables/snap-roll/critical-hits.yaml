# `wording` shows the row's own numbers as {name}. The keys are explained in
# rules_core/games/snap_roll/rules/criticals.py.
source: narrative-data
status: recovered
page: 244 (Edge of the Empire)
rows:
  - id: mechanical-stress
    name: Mechanical Stress
    roll: 1-9
    wording: The craft takes {system_strain} system strain.
    system_strain: 1
  - id: jostled
    name: Jostled
    roll: 10-18
    wording: The crew take {crew_strain} strain, and are disoriented for a round.
    crew_strain: 1
    temporary: yes
  - id: losing-power-to-shields
    name: Losing Power to Shields
    roll: 19-27
    wording: >-
      The zone that was hit loses {zone_defence_loss} defence. A craft without defence takes
      {undefended_strain} system strain.
    zone_defence_loss: 1
    undefended_strain: 1
  - id: knocked-off-course
    name: Knocked Off Course
    roll: 28-36
    wording: The pilot can make no manoeuvres next turn, and needs a Piloting check to regain control.
    bars_manoeuvres: pilot
    temporary: yes
  - id: tailspin
    name: Tailspin
    roll: 37-45
    wording: >-
      Until the pilot's next turn ends, the craft's attacks take {attack_setback} Setback dice, and
      its crew can make no manoeuvres.
    attack_setback: 2
    bars_manoeuvres: crew
    temporary: yes
  - id: component-hit
    name: Component Hit
    roll: 46-54
    wording: A component of the attacker's choice stops working until the next round ends.
    disables_component: yes
    temporary: yes
  - id: shields-failing
    name: Shields Failing
    roll: 55-63
    wording: >-
      Every zone loses {defence_loss} defence. A craft without defence takes {undefended_strain}
      system strain.
    defence_loss: 1
    undefended_strain: 2
  - id: navicomputer-failure
    name: Navicomputer Failure
    roll: 64-72
    wording: The craft can't jump to hyperspace.
  - id: power-fluctuations
    name: Power Fluctuations
    roll: 73-81
    wording: The craft can't take system strain by choice, so it can't Snap Roll.
    bars_system_strain: yes
    ends_snap_rolls: yes
  - id: shields-down
    name: Shields Down
    roll: 82-90
    wording: >-
      The zone that was hit loses all its defence, and the others lose {defence_loss}. A craft
      without defence takes {undefended_strain} system strain.
    strips_defence: zone
    defence_loss: 1
    undefended_strain: 4
  - id: engine-damaged
    name: Engine Damaged
    roll: 91-99
    wording: The craft's top speed falls by {speed_loss}, to no less than {least_speed}.
    speed_loss: 1
    least_speed: 1
  - id: shield-overload
    name: Shield Overload
    roll: 100-108
    wording: >-
      The craft loses all its defence, and takes {system_strain} system strain. A craft without
      defence loses {undefended_armour_loss} armour. This can't be mended during the encounter.
    mendable: no
    strips_defence: all
    system_strain: 2
    undefended_armour_loss: 1
  - id: engines-down
    name: Engines Down
    roll: 109-117
    wording: >-
      The craft's top speed is 0 and it can make no manoeuvres, so by our ruling it can't Snap Roll.
    stops_engines: yes
    ends_snap_rolls: yes
    ruling: engines-down
  - id: major-system-failure
    name: Major System Failure
    roll: 118-126
    wording: A component of the attacker's choice stops working.
    disables_component: yes
  - id: major-hull-breach
    name: Major Hull Breach
    roll: 127-133
    wording: >-
      The air is gone in as many rounds as the craft's silhouette. In an atmosphere this counts as
      Destabilized.
    halves_in_atmosphere: yes
  - id: destabilized
    name: Destabilized
    roll: 134-138
    wording: The craft's hull and system strain thresholds are both halved.
    halves_thresholds: yes
    keywords: [destabilised]
  - id: fire
    name: Fire!
    roll: 139-144
    wording: The craft takes {system_strain} system strain, and has a fire to put out.
    system_strain: 2
  - id: breaking-up
    name: Breaking Up
    roll: 145-153
    wording: The craft is destroyed when the next round ends.
    destroys: next-round
  - id: vaporized
    name: Vaporized
    roll: 154 up
    wording: The craft is destroyed.
    destroys: now
    keywords: [vaporised]
