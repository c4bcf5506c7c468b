# Spotting's own numbers are the rows `spot-still` and `spot-moving` of ../feats.yaml.
source: morningstar
status: stated
shown_on: rhand/spotting
rows:
  - id: being-spotted
    name: Being spotted
    wording: >-
      A watcher rolls once a phase. Take the table's number for a still or a moving target, and
      divide it by the range in hexes and by the target's Infiltration level. Multiply that by the
      watcher's Traps and Spotting level to get their chance in percent.
    terms: [Infiltration]
    keywords: [sneak, stealth, hide, perception, guard, sentry, unseen, watchman, lookout, will he see me,
      hexes away, creep past, keep still]
  - id: no-infiltration
    name: No Infiltration
    source: base-odds
    status: ruling
    wording: Infiltration 0 counts as {untrained}.
    numbers: {untrained: 1}
    limits: {untrained: 1-20}
    reason: Nothing can be divided by 0, and a Skill Level of 0 counts as 1 when it multiplies.
