source: reup-transcribed
status: recovered
page: 97
rows:
  - {id: character, name: Character scale, dice: 0}
  - {id: speeder, name: Speeder scale, dice: 2}
  - {id: walker, name: Walker scale, dice: 4}
  - {id: starfighter, name: Starfighter scale, dice: 6}
  - {id: capital, name: Capital scale, dice: 12}
  - {id: death-star, name: Death Star scale, dice: 24}
