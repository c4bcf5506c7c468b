source: reup-transcribed
status: recovered
page: 62–63
shown_on: d6/locks
rows:
  - id: locks
    name: Locks
    page: 66
    wording: >-
      One security roll opens a lock or gets past an alarm. The book has no rule for setting an alarm
      off by failing.
    keywords: [open a locked door, bypass a door, crack a safe, keypad, hotwire, break in]
  - id: slicing
    name: Getting data from a computer
    wording: >-
      First get in, unless you are at a terminal that is already connected. Then spend the time, and
      make one computer programming roll for each subject.
    keywords: [hack a computer, break into a terminal, hack, password, steal data, database, download files]
  - id: alarms
    name: A computer's alarm
    wording: If your total is under 1/{divisor} of the difficulty, the system notices you and raises the alarm.
    numbers: {divisor: 2}
    limits: {divisor: 1-100}
    keywords: [set off an alarm, trip an alarm, security system, get caught breaking in]
  - id: under-half
    name: When the alarm goes off
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      The share of the difficulty that sets off an alarm is not rounded. Only the roll for the data
      can set it off, and not the roll to get in.
    reason: The book gives no rounding, and speaks of the alarm only under finding data.
    on_screen: no
