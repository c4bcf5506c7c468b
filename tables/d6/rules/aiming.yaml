source: reup-transcribed
status: recovered
page: 93–94
shown_on: d6/aiming
rows:
  - id: aiming
    name: Aiming
    page: 84
    wording: >-
      Take twice as long over a shot to add {dice}D. Each further doubling of the time adds as much
      again, up to +{most}D. You must do nothing else, and nobody may be shooting at you. Aiming
      never helps a reaction or piloting.
    numbers: {dice: 1, most: 3}
    limits: {dice: 1-10, most: 0-30}
    keywords: [aim, take aim, sniper, careful shot, line up a shot, steady my shot]
  - id: stock-and-scope
    name: A stock and scope
    page: 353
    wording: >-
      A stock and scope add more to an aimed shot, even past the usual limit. The weapon's entry
      says how much.
    on_screen: no
    keywords: [scope, sights]
  - id: rate-of-fire
    name: Fire rate
    wording: >-
      A weapon's fire rate is the most shots that it fires in a round. A rate of 1/3 is one shot
      every third round. If none is listed, there is no limit.
    keywords: [rate of fire, ROF, shots per round, how often can it fire, fire faster]
  - id: ammunition
    name: Ammunition
    wording: A weapon's ammunition is how many shots it fires before it must be reloaded.
    keywords: [ammo, power pack, out of ammo, clip, run out of shots, empty gun, shots left]
    on_screen: no
  - id: fire-control
    name: Fire control
    wording: A weapon's fire control dice are added to the attack roll.
    keywords: [targeting computer]
  - id: added-dice
    name: Extra dice and penalties
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Dice for aiming, fire control and scale join your own before penalties come off. A Force Point
      doesn't double them, and a total that was already rolled includes them.
    reason: They make one roll with the skill, but they are not among the character's own codes.
    on_screen: no
  - id: one-aimed-shot
    name: Aiming and several shots
    status: ruling
    source: base-odds
    page: ""
    wording: Aiming helps only the first shot that follows it. Other actions in the round of that shot cost their usual penalty.
    reason: The book gives the dice for one task that is done slowly.
    on_screen: no
