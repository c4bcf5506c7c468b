"""The pool, the Snap Roll calculator, the duel, the fills and the tracker agree on any attack."""

from dataclasses import replace
from random import Random

from rules_core.forms import catalogue
from rules_core.games.snap_roll.fight import hits
from rules_core.games.snap_roll.fight.attacks import pool_for
from rules_core.games.snap_roll.fight.events import GunneryCheck
from rules_core.games.snap_roll.fight.state import Dogfight
from rules_core.games.snap_roll.fight.steps import step
from rules_core.games.snap_roll.fills import FILLS
from rules_core.games.snap_roll.panels.fight.forms import joining
from rules_core.games.snap_roll.rules.snap import LINKED_READINGS, PROTECTIONS
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.games.snap_roll.saved import Ship


def some_ship(random, name, *, may_be_minions):
    return Ship(
        name=name,
        vehicle=random.choice([each.id for each in VEHICLES if each.main_gun]),
        agility=random.randint(1, 7),
        gunnery=random.randint(0, 5),
        piloting=random.randint(0, 5),
        strain=random.randint(3, 15),
        protection=random.choice(list(PROTECTIONS)),
        minions=random.choice([0, 0, 2, 8]) if may_be_minions else 0,
    )


def asked(id, parts, **inputs):
    for label, ship in parts.items():
        inputs |= next(f.values for f in FILLS.parts[id](ship, inputs) if f.label == label)
    return catalogue.find(id)({key: str(value) for key, value in inputs.items()})


def in_the_fight(ship, id, evasive):
    craft = joining([ship], {"source": f"Saved: {ship.name}"}).craft
    return replace(craft, id=id, evasive=evasive)


def test_each_route_rolls_the_same_pool_and_takes_the_same_damage():
    settled = 0
    for seed in range(200):
        random = Random(seed)
        ours = some_ship(random, "A", may_be_minions=True)
        theirs = some_ship(random, "B", may_be_minions=False)
        reading = random.choice(list(LINKED_READINGS))
        attacker, target = (
            in_the_fight(ship, id, random.random() < 0.4) for id, ship in ((1, ours), (2, theirs))
        )
        check = GunneryCheck(1, 2)

        evading = attacker.evading + target.evading
        pool = asked("narrative-pool", {"Attacker": ours, "Target": theirs}, evading=evading)
        a, b = asked(
            "dogfight",
            {"Side A": ours, "Side B": theirs},
            a_evasive="yes" if attacker.evasive else "no",
            b_evasive="yes" if target.evasive else "no",
        ).flyers.values()
        assert pool.dice == a.pool_against(b, a.minions) == pool_for(attacker, target, check), seed

        fight, _ = step(Dogfight(craft=(attacker, target)), check, Random(seed), reading)
        if not (incoming := fight.incoming):
            continue
        count = hits.spendings(incoming, target)[0].hits
        told = pool.roll(Random(seed)).steps[-1].text
        assert f"or {hits.per_hit(incoming, target)} past armour" in told, seed
        assert (f"buy {count - 1} more" in told) == (count > 1), seed

        damage = incoming.gun.damage + incoming.result.successes
        hit = asked("snap-roll", {"Under fire": theirs}, damage=damage, hits=count, linked=reading)
        for offer in hits.offers(incoming, target, count, reading, False):
            aftermath = hit.predicament.after(offer.rolls, reading)
            assert aftermath.gauges == offer.after.gauges, seed
            assert aftermath.flies_on == (not offer.after.why_out), seed
            settled += 1
    assert settled > 100
