"""Every expected value is worked by hand from the rules and the vehicles' numbers."""

from dataclasses import replace

import pytest

from rules_core import InputError
from rules_core.errors import BadValueError
from rules_core.games.snap_roll.fight import hits
from rules_core.games.snap_roll.fight.attacks import pool_for
from rules_core.games.snap_roll.fight.events import (
    Answer,
    Correct,
    DamageControl,
    Evade,
    GunneryCheck,
    Inflict,
    Join,
    Leave,
    NextRound,
    Repair,
    Spending,
)
from rules_core.games.snap_roll.fight.state import Craft, Dogfight, Frame, Gun
from rules_core.games.snap_roll.fight.steps import step
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.dice import Result
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.tables.rulebook import rule
from tests.support.dice import Scripted

ATTACKER, TARGET = 1, 2
ION, TORPEDOES = 1, 2


def craft(id, **changes):
    vehicle = VEHICLES[id]
    pilot = {"agility": 4, "gunnery": 2, "piloting": 2, "pilot_threshold": 12}
    numbers = {"built": Frame.of(vehicle), "speed": vehicle.speed, **pilot}
    return Craft(name=vehicle.name, vehicle=id, **numbers | changes)


class Duel:
    """A Y-wing, whose lasers are 6/3 and Linked 1, against some target."""

    def __init__(self, target, reading="each", **changes):
        self.fight, self.reading = Dogfight(), reading
        self.do(Join(craft("y-wing")))
        self.do(Join(craft(target, **changes)))

    def do(self, event, *dice):
        """The event must use exactly these dice, and cite only rules that exist."""
        random = Scripted(*dice)
        self.fight, told = step(self.fight, event, random, self.reading)
        assert not random.numbers
        self.cited = {rule(each).id for line in told.lines for each in line.rules}
        return told.headline

    def shoot(self, *result, **how):
        return self.do(GunneryCheck(ATTACKER, TARGET, result=Result(*result), **how))

    def answer(self, *dice, hits=1, payments=0, **how):
        return self.do(Answer(Spending(hits, payments), **how), *dice)

    def offers(self, count=1, despair=False):
        return hits.offers(self.fight.incoming, self.target, count, self.reading, despair)

    def refuses(self, event, why):
        with pytest.raises(InputError, match=why):
            self.do(event)

    @property
    def target(self):
        return self.fight.craft[-1]

    @property
    def tolls(self):
        return self.target.hull_trauma, self.target.system_strain, self.target.pilot_strain


def test_an_a_wing_rolls_twice_and_is_warned_of_the_third():
    duel = Duel("a-wing")
    for left in ("1 Snap Roll left", "No Snap Roll left"):
        duel.shoot(2)  # 6 + 2, less a cut of 5 and armour 2.
        assert [(each.damage, each.warning) for each in duel.offers()] == [(6, ""), (1, "")]
        assert left in duel.answer(rolls=1)
    assert (duel.tolls, duel.target.why_out) == ((2, 6, 6), "")
    duel.shoot(1)
    assert duel.offers()[1].warning == "disable the ship"
    assert "system strain is past" in duel.answer(rolls=1)
    duel.refuses(GunneryCheck(TARGET, ATTACKER), "out of the fight")


@pytest.mark.parametrize(
    ("protection", "strain", "warning"),
    [("none", 13, "drop the pilot"), ("flight-suit", 11, ""), ("secured-droid", 10, "")],
)
def test_the_pilots_price(protection, strain, warning):
    duel = Duel("x-wing", protection=protection, pilot_strain=10, rival=True)
    duel.shoot(1)
    assert duel.offers()[1].warning == warning
    assert hits.price_in_words(duel.offers()[1].price, duel.target).endswith("pilot wounds")
    duel.answer(rolls=1)
    assert (duel.tolls, bool(duel.target.why_out)) == ((1, 3, strain), bool(warning))


@pytest.mark.parametrize(
    ("reading", "damages"), [("each", [10, 7, 4]), ("one", [10, 7]), ("all", [10, 4])]
)
def test_each_reading_of_linked(reading, damages):
    duel = Duel("x-wing", reading)
    duel.shoot(2, 2)  # Two hits of 6 + 2 - 3, and a cut of 3.
    assert [each.damage for each in duel.offers(2)] == damages
    duel.answer(hits=2, rolls=1)
    assert f"linked-{reading}" in duel.cited


def test_a_despair_pays_for_one_roll():
    duel = Duel("x-wing")
    duel.shoot(2, 2, 0, 1)
    duel.answer(hits=2, rolls=2, spend_despair=True)
    assert duel.tolls == (4, 3, 3)


@pytest.mark.parametrize(
    ("target", "changes", "how", "why"),
    [
        ("tie-fighter", {"minions": 3}, {}, "minions"),
        ("x-wing", {"speed": 1}, {}, "too slow"),
        ("x-wing", {}, {"pinned": True}, "Triumph"),
        ("b-wing", {"piloting": 1}, {}, "cut no damage"),
    ],
)
def test_a_roll_that_is_not_allowed_is_refused_with_its_reason(target, changes, how, why):
    duel = Duel(target, **changes)
    duel.shoot(1, **how)
    assert len(duel.offers()) == 1
    duel.refuses(Answer(Spending(), rolls=1), why)


@pytest.mark.parametrize(
    ("advantage", "triumphs", "choices"),
    [
        (-3, 0, [(1, 0)]),
        (4, 0, [(2, 0), (1, 1), (1, 0)]),
        (5, 0, [(2, 1), (2, 0), (1, 1), (1, 0)]),
        (2, 1, [(2, 1), (2, 0), (1, 1), (1, 0)]),
        (3, 1, [(2, 1), (2, 0), (1, 2), (1, 1), (1, 0)]),
        (-2, 1, [(2, 0), (1, 1), (1, 0)]),
    ],
)
def test_no_symbol_is_spent_twice(advantage, triumphs, choices):
    duel = Duel("yt-1300")
    duel.shoot(1, advantage, triumphs)
    assert hits.spendings(duel.fight.incoming, duel.target) == choices
    duel.refuses(Answer(Spending(2, 2)), "can't pay")


def test_only_a_hit_past_armour_waits_and_then_nothing_else_goes_on():
    duel = Duel("at-at")
    assert "misses" in duel.shoot(0, 6)
    assert "armour stops it" in duel.shoot(2, 6, weapon=Gun("Blaster", 3, 5))
    duel.refuses(Answer(Spending()), "No hit")
    duel.shoot(1)
    duel.refuses(NextRound(), "First settle")
    duel.do(Leave(TARGET))
    assert duel.fight.incoming is None


def test_ion_is_system_strain_on_top_of_the_price():
    duel = Duel("x-wing")
    duel.shoot(3, weapon=ION)
    duel.answer(rolls=1)
    assert duel.tolls == (0, 5, 3)  # 5 + 3 - 3 - 3, and 3.


def test_torpedoes_breach_wait_a_round_and_run_out():
    duel = Duel("yt-2400")
    duel.do(Correct(replace(duel.fight.craft[0], shots_fired={"torpedoes": 6})))
    duel.shoot(1, weapon=TORPEDOES)
    duel.answer()
    assert duel.tolls == (9, 0, 0)
    duel.do(NextRound())
    duel.refuses(GunneryCheck(ATTACKER, TARGET, TORPEDOES), "round 3")
    duel.do(NextRound())
    duel.shoot(0, weapon=TORPEDOES)
    duel.refuses(GunneryCheck(ATTACKER, TARGET, TORPEDOES), "no shots left")


def test_a_minion_group_loses_craft_and_ranks():
    duel = Duel("tie-fighter", minions=4, agility=3)
    seen = []
    for successes, payments in ((2, 0), (1, 0), (1, 1), (4, 0)):  # Trauma of 6, 11, 16 and 24.
        duel.shoot(successes, 3)
        duel.answer(payments=payments)
        seen.append((duel.target.flying, duel.target.gunnery_ranks))
    assert seen == [(4, 3), (3, 2), (1, 0), (0, 0)]
    assert duel.target.why_out


def test_a_critical_hit_counts_earlier_ones_and_further_payments():
    duel = Duel("yt-2400")
    duel.do(Inflict(TARGET, "navicomputer-failure"))
    duel.shoot(1, 6)
    assert "Power Fluctuations. No Snap Roll left" in duel.answer(53, payments=2)
    duel.do(Repair(TARGET, "power-fluctuations"))
    assert duel.target.rolls_left == 4


def test_a_roll_that_stops_all_damage_stops_the_critical_hit():
    duel = Duel("a-wing")
    duel.shoot(1, 3)
    duel.answer(payments=1, rolls=1)
    assert duel.target.criticals == ()


@pytest.mark.parametrize(
    ("vehicle", "hit", "changes", "strain"),
    [
        ("b-wing", "losing-power-to-shields", {"fore": 1}, 0),
        ("b-wing", "shields-failing", {"fore": 1, "aft": 0}, 0),
        ("b-wing", "shields-down", {"fore": 0, "aft": 0}, 0),
        ("b-wing", "shield-overload", {"fore": 0, "aft": 0}, 2),
        ("tie-fighter", "losing-power-to-shields", {}, 1),
        ("tie-fighter", "shields-down", {}, 4),
        ("tie-fighter", "shield-overload", {"armour": 1}, 2),
        ("b-wing", "engine-damaged", {"top_speed": 3}, 0),
        ("at-at", "engine-damaged", {}, 0),
        ("b-wing", "engines-down", {"top_speed": 0}, 0),
        ("b-wing", "destabilized", {"hull_threshold": 7, "strain_threshold": 3}, 0),
    ],
)
def test_a_critical_hit_changes_the_craft_until_it_is_repaired(vehicle, hit, changes, strain):
    duel = Duel(vehicle)
    built = duel.target.built
    duel.do(Inflict(TARGET, hit, "fore"))
    assert (duel.target.frame, duel.target.system_strain) == (built._replace(**changes), strain)
    duel.do(Repair(TARGET, hit))
    assert (duel.target.frame, duel.target.system_strain) == (built, strain)


def test_which_critical_hits_end_snap_rolls_or_the_craft():
    def after(hit, rounds):
        duel = Duel("yt-2400")
        duel.do(Inflict(TARGET, hit.id))
        for _ in range(rounds):
            duel.do(NextRound())
        return duel.target

    barred = {hit.id for hit in CRITICAL_HITS if not after(hit, 0).rolls_left}
    assert barred == {"power-fluctuations", "engines-down", "vaporized"}
    for rounds, gone in ((1, {"vaporized"}), (2, {"vaporized", "breaking-up"})):
        assert {hit.id for hit in CRITICAL_HITS if after(hit, rounds).destroyed} == gone


def test_the_pool_follows_zone_evasion_and_a_tailspin():
    duel = Duel("a-wing")

    def pool(**how):
        return str(pool_for(*duel.fight.craft, GunneryCheck(ATTACKER, TARGET, **how)))

    assert (pool(), pool(zone="aft", boost=1)) == ("yyggppk", "yyggbpp")
    duel.do(Evade(ATTACKER, True))
    duel.do(Evade(TARGET, True))
    assert (pool(), pool(has_advantage=True)) == ("yyggrrk", "yyggppk")
    duel.do(Inflict(TARGET, "engines-down"))
    duel.refuses(Evade(TARGET, True), "too slow")
    duel.do(Inflict(ATTACKER, "tailspin"))
    assert pool() == "yyggrpkkk"
    assert "misses" in duel.do(
        GunneryCheck(ATTACKER, TARGET), *[1] * 9
    )  # Each first face is blank.
    duel.do(NextRound())
    assert (pool(), len(duel.fight.craft[0].criticals)) == ("yyggrpk", 1)


@pytest.mark.parametrize(
    "fault",
    [{"target": 9}, {"result": Result(0)}, {"result": Result(1, 10**9)}, {"gun": Gun("x", 6, 0)}],
)
def test_a_waiting_hit_that_no_roll_gives_is_not_a_fight(fault):
    duel = Duel("x-wing")
    duel.shoot(1)
    with pytest.raises(BadValueError):
        replace(duel.fight, incoming=duel.fight.incoming._replace(**fault))


def test_damage_control_can_buy_back_a_roll():
    duel = Duel("x-wing", system_strain=8)
    assert duel.do(DamageControl(TARGET)) == "X-wing mends 1 system strain. 1 Snap Roll left."
