"""Our questions as one would ask them of icepool: a second opinion, and the benchmark's peer."""

from icepool import Die, Vector

from tests.support.snap_roll import FACES, WORTH

DEPTH = 12
"""The fewest explosions that keep the mean of one exploding die within 1e-9."""


def d6_roll(dice, pips, wild, bought=0):
    d6 = Die(range(1, 7))  # A new one, since a die remembers its sums.
    if wild == "off":
        total = dice @ d6
    elif wild == "add":
        total = (dice - 1) @ d6 + d6.explode(depth=DEPTH)
    else:
        others = (dice - 1) @ d6
        dropped = d6.lowest(dice - 1, dice - 2) if dice > 2 else 0
        total = d6.explode(depth=DEPTH).map(lambda face: dropped if face == 1 else others + face)
    if bought:
        total += bought @ d6.explode(depth=DEPTH + 1)
    return total + pips if pips else total


def roll_figures(dice, wild, difficulty):
    total = d6_roll(dice, 0, wild)
    return {"success": total.probability(">=", difficulty), "mean": total.mean()}


def damage_figures(damage, resistance):
    margin = d6_roll(damage, 0, "add") - d6_roll(resistance, 0, "add")
    lowest = {"killed": 16, "mortally_wounded": 13, "incapacitated": 9, "wounded": 4, "stunned": 1}
    result = margin.map(lambda by: next((name for name in lowest if by >= lowest[name]), "none"))
    return {f"result.{name}": result.probability(name) for name in [*lowest, "none"]}


def dodge_figures(skill, attack_dice, difficulties):
    dodge, attack = d6_roll(skill, 0, "add"), d6_roll(attack_dice, 0, "add")
    hits = {
        "none": sum(attack >= difficulty for difficulty in difficulties),
        "normal": dodge.map(lambda total: len(difficulties) @ (attack >= total)),
        "full": dodge.map(lambda total: sum(attack >= total + each for each in difficulties)),
    }
    any_hit = {f"{mode}.any_hit": count.probability(">", 0) for mode, count in hits.items()}
    return any_hit | {f"{mode}.mean_hits": count.mean() for mode, count in hits.items()}


def pool_figures(pool):
    def net(face):
        return Vector(sum(WORTH[mark][axis] for mark in face) for axis in (0, 1))

    def any_of(letter, mark):
        marked = Die([mark in face for face in FACES[letter].split()])
        return (pool.count(letter) @ marked).probability(">", 0)

    dice = [
        pool.count(letter) @ Die([net(face) for face in FACES[letter].split()])
        for letter in dict.fromkeys(pool)
    ]
    total = sum(dice[1:], dice[0])
    return {
        "success": total.marginals[0].probability(">", 0),
        "success_with_advantage": total.map(lambda s, a: s > 0 and a > 0).probability(True),
        "triumph": any_of("y", "!"),
        "despair": any_of("r", "?"),
    }
