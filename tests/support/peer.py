"""Our questions as one would ask them of icepool: a second opinion, and the benchmark's peer."""

from icepool import d6

DEPTH = 14
"""The fewest explosions that keep a mean within 1e-9, with a few exploding dice in it."""


def d6_roll(dice, pips, wild, bought=0):
    exploding = d6.explode(depth=DEPTH)
    if wild == "off":
        total = dice @ d6
    elif wild == "add":
        total = (dice - 1) @ d6 + exploding
    else:
        others = (dice - 1) @ d6
        dropped = d6.lowest(dice - 1, dice - 2) if dice > 2 else 0
        total = exploding.map(lambda face: dropped if face == 1 else others + face)
    return total + bought @ exploding + pips if bought else total + pips
