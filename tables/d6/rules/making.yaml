source: reup-transcribed
status: recovered
shown_on: d6/making
on_screen: no
rows:
  - id: starting-attributes
    name: Starting attributes
    page: 25
    wording: >-
      Take a template's attributes, or share your species' dice among the six, each within the species' range. A
      die may be split into pips. A template that you give another species must fit its dice, ranges and Move.
    keywords: [character creation, create a character, new character, roll up a character, attribute dice,
      stats]
  - id: starting-skills
    name: Starting skills
    page: 23
    wording: >-
      Every skill starts at its attribute. Add {dice}D to the skills that your template lists, with no more than
      {most}D on any one. Others need the gamemaster's leave. An advanced skill needs its prerequisites, and has
      only the dice that you put in it.
    numbers: {dice: 7, most: 2}
    keywords: [skill dice]
  - id: starting-specialisations
    name: Starting specialisations
    page: 24
    wording: >-
      One skill die buys {count} specialisations instead, each {dice}D above its skill. An alien also has their own
      language at {language}D, for nothing.
    numbers: {count: 3, dice: 1, language: 5}
    limits: {count: 1-20, dice: 1-20, language: 1-20}
    keywords: [specialise, specialise in one weapon]
  - id: starting-points
    name: Starting points
    page: 24
    wording: >-
      You start with {character_points} Character Points. Unless your template says, you choose whether to be
      Force-sensitive. That brings more Force Points, but any evil then earns you a Dark Side Point.
    numbers: {character_points: 5}
    keywords: [starting Character Points, starting Force Points]
  - id: starting-force-skills
    name: Starting with Force skills
    page: 26
    wording: >-
      If the gamemaster agrees, a Force-sensitive character may move whole dice from attributes into Force skills.
      No attribute may fall below its minimum. Skill dice can raise a Force skill that you have, but can't buy one.
  - id: advantages
    name: Advantages and disadvantages
    page: 30
    wording: >-
      If your table uses the book's advantages, each costs skill dice, and each disadvantage gives you more.
  - id: whole-starting-dice
    name: How starting dice are spent
    status: ruling
    source: base-odds
    wording: >-
      Skill dice are spent whole. Any number of them may buy specialisations, but none twice, and these don't count
      towards a skill's limit. Where a species doubles a die, the limit counts the dice that you spend. Its standing
      bonuses count towards no limit or cost. A Force skill takes at most {force}D from attributes.
    numbers: {force: 1}
    reason: The book splits only attribute dice into pips, and this reading fits its example and all its templates.
    other_reading: Skill dice may be split into pips.
  - id: template-defaults
    name: What a template leaves unsaid
    status: ruling
    source: base-odds
    wording: >-
      A template that names no species is human, and each keeps its printed Move. Credits are rolled without the
      Wild Die. Someone with both a hide and a suit counts the hide, until you change the armour on their sheet.
    reason: The book is silent on all of these, and a roll for credits is no test of the character.
