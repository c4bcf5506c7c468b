source: reup-transcribed
status: recovered
page: 24, 87–88
shown_on: d6/force-points
rows:
  - id: holding-force-points
    name: How many you hold
    wording: >-
      You start with {start} Force Point, or {sensitive} if you are Force-sensitive. The
      Force-sensitive may hold any number, and others at most {most}. Outside a fight, one point
      covers one unbroken task.
    numbers: {start: 1, sensitive: 2, most: 5}
    keywords: [most Force Points, Force Point limit]
  - id: force-points-back
    name: Getting them back
    wording: >-
      At the end of the adventure, a point that you spent heroically comes back. If that was at the
      dramatic moment, you gain another as well. A point spent on gain or mere survival is lost. A
      point spent on evil is lost, and earns a Dark Side Point at once.
    keywords: [regain a Force Point, heroic, end of the adventure, get a Force Point back,
      regain Force Points, earn a Force Point, lose a Force Point]
  - id: the-dramatic-moment
    name: The dramatic moment
    wording: >-
      This is the climax of the adventure, and at most one other moment in it. If you have no Force
      Points, the gamemaster may give you one for being heroic then.
    keywords: [heroic moment]
