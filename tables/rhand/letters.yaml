# What the letters in Base Odds are asked for as. A hint's numbers are those of the rule `letters`.
source: morningstar-transcribed
status: recovered
rows:
  - id: cs
    name: Combat Speed
  - id: d
    name: Difficulty
    hint: It is usually from 1 to {hardest}.
  - id: e
    name: Environment
    hint: >-
      Fertile land is {fertile}, desert {desert}, high mountains in winter {mountains} and an ice pack
      {ice}. Take off {equipped} if you are well equipped.
  - id: t
    name: Trap's complexity
