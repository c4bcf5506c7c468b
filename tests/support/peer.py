"""Our questions as one would ask them of icepool: a second opinion, and the benchmark's peer."""

from icepool import Die, Reroll, Vector, highest, lowest

from tests.support.snap_roll import FACES, WORTH

DEPTH = 12
"""The fewest explosions that keep the mean of one exploding die within 1e-9."""

# The least margin for each result.
INJURIES = {"killed": 16, "mortally_wounded": 13, "incapacitated": 9, "wounded": 4, "stunned": 1}
CRAFT_DAMAGE = {"destroyed": 16, "severe": 13, "heavy": 9, "light": 4, "shields_blown": 0}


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
    return results(d6_roll(damage, 0, "add") - d6_roll(resistance, 0, "add"), INJURIES)


def results(margin, chart):
    result = margin.map(lambda by: next((name for name in chart if by >= chart[name]), "none"))
    return {f"result.{name}": result.probability(name) for name in [*chart, "none"]}


def grenade_figures(skill, difficulty, scatter_dice, resistance):
    """Of 5D/4D/3D/2D within 2/4/6/10 metres, against someone on the spot aimed at."""

    def ring(metres):
        return next((dice for dice, edge in [(5, 2), (4, 4), (3, 6), (2, 10)] if metres <= edge), 0)

    on_target = d6_roll(skill, 0, "add") >= difficulty
    dice = on_target.if_else(0, d6_roll(scatter_dice, 0, "off")).map(ring)
    damage = dice.map(lambda count: d6_roll(count, 0, "add") if count else 0)
    margin = damage - d6_roll(resistance, 0, "add")
    return {"on_target": on_target.probability(True), **results(margin, INJURIES)}


def medpac_figures(skill, difficulty):
    return {"success": d6_roll(skill, 0, "add").probability(">=", difficulty)}


def rest_figures(strength, state):
    """The ladder has each state with the totals that leave it as it is."""
    ladder = {"healthy": None, "wounded": (5, 6), "wounded_twice": (5, 6)}
    ladder |= {"incapacitated": (7, 8), "mortally_wounded": (7, 8), "killed": None}
    rolled = d6_roll(strength, 0, "add")
    steps = [
        same and rolled.map(lambda total, same=same: (total < same[0]) - (total > same[1]))
        for same in ladder.values()
    ]
    start = Die([list(ladder).index(state)])
    end = start.map(lambda rung: rung if steps[rung] is None else rung + steps[rung], repeat="inf")
    return {"recovers": end.probability(0), "dies": end.probability(len(ladder) - 1)}


def craft_figures(skill, difficulty, dodge, damage, hull):
    hit = d6_roll(skill, 0, "add") >= (d6_roll(dodge, 0, "add") if dodge else difficulty)
    given_a_hit = results(d6_roll(damage, 0, "add") - d6_roll(hull, 0, "add"), CRAFT_DAMAGE)
    hits = hit.probability(True)
    return {"hit": hits} | {name: hits * chance for name, chance in given_a_hit.items()}


def movement_figures(skill, difficulty, resistance):
    """In a vehicle at high speed."""

    def crash_dice(short_by):
        return 10 if short_by > 20 else 6 if short_by > 15 else 3 if short_by > 10 else 0

    short_by = difficulty - d6_roll(skill, 0, "add")
    crash = short_by.map(crash_dice)
    damage = crash.map(lambda dice: d6_roll(dice, 0, "add") if dice else 0)
    harmed = damage >= d6_roll(resistance, 0, "add") + CRAFT_DAMAGE["light"]
    return {
        "success": short_by.probability("<=", 0),
        "collision": crash.probability(">", 0),
        "harmed": harmed.probability(True),
    }


def initiative_figures(first, second):
    lead = d6_roll(*first, "add").cmp(d6_roll(*second, "add")).map({0: Reroll})
    return {"a_wins": lead.probability(1), "b_wins": lead.probability(-1)}


def ambush_figures(sneaks, searches):
    rolls = {dice: d6_roll(dice, 0, "add") for dice in {*sneaks, *searches}}
    unseen = lowest([rolls[dice] for dice in sneaks]) > highest([rolls[dice] for dice in searches])
    return {"surprise": unseen.probability(True)}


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
