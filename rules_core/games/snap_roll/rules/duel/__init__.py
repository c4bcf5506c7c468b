"""The exact gun duel: two sides trade shots until one is out.

`model` states the fight, `tracks` lists the states that each side can pass through, and `layouts`
lays those out for the arithmetic in `lanes`. `board` works back from the end over every pair of
states, and `lengths` finds when the fight ends. `solver` joins these, and `play` rolls one fight.
"""
