"""The exact gun duel: two sides trade shots until one is out.

`model` states the fight. `tracks` lists the states that each side can pass through, `solver` works
back from the end over every pair of them, and `play` rolls one fight.
"""
