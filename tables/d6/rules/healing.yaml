source: reup-transcribed
status: recovered
page: 104–105
shown_on: d6/healing
rows:
  - id: medpac
    name: Medpacs
    wording: >-
      Roll first aid or Technical, which uses the medpac up. Each further medpac on the same patient
      that day is {bands} difficulty band harder. Failing changes nothing, but failing by more than
      {margin} means no more medpacs for that patient for {hours} hours.
    numbers: {bands: 1, margin: 10, hours: 24}
    limits: {bands: 0-10, hours: 0-1000}
    terms: [medpac, medpacs]
    keywords: [medpack, medkit, heal, med pack, patch someone up, heal a friend, bandage, second medpac,
      treat a wound]
  - id: failed-medpacs
    name: Counting medpacs
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A medpac that failed still makes the next one that day harder.
    reason: The book counts those that are used on a patient, and a failed one is used up too.
    on_screen: no
  - id: past-heroic
    name: Harder than Heroic
    status: ruling
    source: base-odds
    page: ""
    wording: Past Heroic, each band harder adds {step} to the difficulty.
    numbers: {step: 10}
    reason: The healing rules stop at Heroic. The book's rules for movement go on in steps of this size.
    on_screen: no
  - id: treating-yourself
    name: Treating yourself
    wording: >-
      If you use a medpac on yourself, the roll loses {penalty}D, on top of the penalty for your
      wounds.
    numbers: {penalty: 1}
    limits: {penalty: 0-20}
    keywords: [heal yourself]
  - id: medicine
    name: (A) medicine
    page: 24
    wording: Someone with the advanced skill (A) medicine adds it to their first aid rolls.
    keywords: [doctor, medic]
    on_screen: no
  - id: first-aid
    name: First aid
    page: 100–101
    wording: Without a medpac, first aid wakes or stabilises a patient. It heals nothing.
    keywords: [stabilise, stabilize, revive, wake up, stop the bleeding, save a dying friend,
      bring someone round]
    on_screen: no
  - id: after-stabilising
    name: After stabilising
    wording: >-
      A stabilised patient lives if a medpac or bacta follows in time. To save the life, the
      medpac's roll need only reach Moderate.
    on_screen: no
  - id: saving-and-healing
    name: One medpac roll saves and heals
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      A medpac on a stabilised patient is one roll. It saves the life, and also heals if it reaches
      the usual difficulty. A failure is measured from the lower of the two difficulties.
    reason: The book gives two difficulties for a medpac on the mortally wounded, and doesn't join them.
    on_screen: no
  - id: rest
    name: Natural healing
    wording: >-
      Rest for the time listed, then roll your full Strength to see whether you get a level better
      or worse. If you work or go adventuring meanwhile, the roll loses {working}D. If you rest
      {times} times as long, it gains {longer}D.
    numbers: {working: 1, times: 2, longer: 1}
    limits: {working: 0-20, times: 1-100, longer: 0-20}
    keywords: [rest, resting, recovery, recover, healing roll, how long to heal, recovery time,
      sleep off a wound, heal overnight, heal naturally, bed rest, downtime]
  - id: rest-chart
    name: Reading the chart for rest
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      On a roll for natural healing, a total below 2 also makes you worse. We count the book's two
      weeks as 14 days.
    reason: The book starts its column at 2, and doesn't say how long a week is.
    on_screen: no
  - id: bacta
    name: Bacta
    wording: >-
      A bacta tank heals fully, on a Very Easy (A) medicine roll. Without that skill it takes a
      Heroic first aid or Technical roll, and a failure leaves the patient {levels} levels worse.
    numbers: {levels: 2}
    limits: {levels: 0-10}
    keywords: [bacta tank, rejuvenation tank]
  - id: bacta-difficulty
    name: Two rules for bacta
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      For bacta we follow the book's rules chapter, in which a doctor's failure does no harm.
    reason: The book's equipment chapter (p. 342) disagrees with its rules chapter.
    other_reading: The doctor's roll is Easy, and a failure is as harmful as anyone else's.
    on_screen: no
  - id: surgery
    name: Surgery
    wording: >-
      With (A) medicine, a kit and a facility, surgery is Easy. It is harder in the field. Success
      heals fully, and a failure leaves the patient {levels} levels worse.
    numbers: {levels: 2}
    limits: {levels: 0-10}
    keywords: [operation, surgeon, hospital, operate, medical droid, sick bay]
  - id: healing-time
    name: How long a cure takes
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      In bacta or after surgery, wounded twice takes as long to heal as wounded. The dice for the
      time have no Wild Die.
    reason: The book lists no time for wounded twice, and these dice stand for nobody's effort.
    on_screen: no
