source: reup-transcribed
status: recovered
page: 58–67
shown_on: d6/repairs
rows:
  - id: repairing
    name: Repairing
    wording: >-
      Each damaged system takes a roll of its own. The parts cost a share of the price of the craft,
      weapon, item or droid when it was new. A destroyed item can't be repaired, and the book gives
      nothing for a hull.
    keywords: [fix, mend, repair cost, fix a ship, spare parts, repair a droid, broken gear]
  - id: failed-repairs
    name: When a repair fails
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      You may try again at the same difficulty, and pay for the parts only once. The times of the
      tries add up, and the last time repeats. The hour that a hyperdrive takes is its first try.
    reason: The book lists longer and longer times after each failure, and says no more.
    other_reading: There are no more tries after the last time listed.
  - id: battle-damage
    name: Which repair a hit calls for
    status: ruling
    source: base-odds
    page: ""
    wording: >-
      Armour is lightly damaged if its wearer was wounded, heavily if they were incapacitated, and
      severely if they were mortally wounded. A craft's weapon that stopped working is lightly damaged,
      and a craft that can't move needs a new drive.
    reason: The charts for damage and for repairs don't use the same words.
    on_screen: no
  - id: improving
    name: Improving
    wording: >-
      Improve a system one step at a time, with one roll a month. Each step names the whole gain over
      the original, and has a cost of its own. Hiring someone costs two or three times as much.
    keywords: [modify, upgrade, modification, tinker, mod a blaster, soup up, customise, boost my ship,
      more damage on a gun]
  - id: failed-improvements
    name: When an improvement fails
    status: ruling
    source: base-odds
    page: ""
    wording: A failed improvement costs the month and the parts, and nothing more.
    reason: The book says that it may do harm, and gives no rule for that.
    on_screen: no
  - id: trouble
    name: Trouble with improved gear
    wording: >-
      As an option, when the Wild Die shows 1 while you use something that was improved, roll {dice}D
      and add that improvement's number for trouble.
    numbers: {dice: 1}
    on_screen: no
    keywords: [modification fails, malfunction]
  - id: worst-trouble
    name: Past the end of the chart
    status: ruling
    source: base-odds
    page: ""
    wording: A roll for trouble that goes past the chart reads as its last line.
    reason: The book adds to the die, and then stops its chart at the die's top face.
    on_screen: no
  - id: engineering
    name: Improving with engineering
    page: 64
    wording: >-
      (A) engineering is learnt for one field at a time, and adds to the skills that the field
      requires. As an option, an improvement that is made with it is a band easier, and adds nothing
      to a roll for trouble.
    on_screen: no
    keywords: [build something, invent, design a ship]
