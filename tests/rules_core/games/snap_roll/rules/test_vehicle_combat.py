import pytest

from rules_core.errors import TableError
from rules_core.games.snap_roll.rules import checks
from rules_core.games.snap_roll.rules.crew import Training
from rules_core.games.snap_roll.rules.criticals import critical_hit
from rules_core.games.snap_roll.rules.destiny import Destiny
from rules_core.games.snap_roll.rules.dice import DICE, Result
from rules_core.games.snap_roll.rules.gunnery import (
    SIZE_BANDS,
    hits_from,
    past_armour,
)
from rules_core.games.snap_roll.rules.minions import craft_left, group_ranks
from rules_core.games.snap_roll.rules.spending import Cost, left_after
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.tables import library, yaml_files
from rules_core.tables.files import table_files
from tests.support.dice import Scripted


def gunnery_pool(agility, ranks, attacker, target, defence=0, evading=0):
    shot = checks.shot(None, attacker, target, defence)
    return checks.Check(Training(agility, ranks)).plus(*shot, checks.evasion(evading)).pool


def test_the_gap_in_silhouette_sets_the_difficulty():
    purple = [gunnery_pool(1, 0, 5 + gap, 5).difficulty for gap in range(-3, 6)]
    assert purple == [1, 1, 2, 2, 2, 3, 4, 5, 5]
    gaps = ["−2 or less", "−1 to +1", "+2", "+3", "+4 or more"]
    assert [band.gaps for band in SIZE_BANDS] == gaps


def test_defence_adds_black_dice_and_each_evading_craft_upgrades():
    assert str(gunnery_pool(4, 2, 3, 3, defence=2, evading=2)) == "yyggrrkk"
    assert str(gunnery_pool(3, 0, 2, 4, evading=2)) == "gggrp"


@pytest.mark.parametrize(
    ("result", "linked", "hits"),
    [
        (Result(0, 6, 1), 3, 0),
        (Result(1, 1), 3, 1),
        (Result(1, 5), 3, 3),
        (Result(1, -3, 1), 3, 2),
        (Result(1, 4, 2), 3, 4),
        (Result(1, 4, 2), 0, 1),
    ],
)
def test_linked_hits_cost_two_advantage_or_a_triumph(result, linked, hits):
    assert hits_from(result, linked) == hits


def test_breach_ignores_armour_but_adds_no_damage():
    assert [past_armour(9, 5, breach=breach) for breach in (0, 4, 6)] == [4, 8, 9]
    assert past_armour(2, 3) == 0


def test_a_minion_is_lost_only_when_its_share_is_exceeded():
    assert [craft_left(3, 6, trauma) for trauma in (0, 6, 7, 12, 13, 18, 19, 99)] == (
        [3, 3, 2, 2, 1, 1, 0, 0]
    )
    assert [group_ranks(craft) for craft in (1, 2, 6, 12)] == [0, 1, 5, 5]


def test_the_critical_hit_table_at_its_edges():
    names = [critical_hit(total).name for total in (1, 72, 73, 81, 82, 153, 154, 999)]
    assert names == [
        "Mechanical Stress",
        "Navicomputer Failure",
        "Power Fluctuations",
        "Power Fluctuations",
        "Shields Down",
        "Breaking Up",
        "Vaporized",
        "Vaporized",
    ]
    assert [critical_hit(95).top_speed_after(speed) for speed in (0, 1, 2, 5)] == [0, 1, 1, 4]
    purple = [
        critical_hit(total).repair_difficulty for total in (54, 55, 81, 82, 100, 126, 153, 154)
    ]
    assert purple == [1, 2, 2, 3, None, 3, 4, None]


@pytest.mark.parametrize(
    ("result", "costs", "left"),
    [
        (Result(1, 4, 1), [Cost(3), Cost(2), Cost(2)], Result()),
        (Result(1, 4, 1), [Cost(3)], Result(0, 1, 1)),
        (Result(0, -2, 1, 1), [Cost(threat=3), Cost(threat=1), Cost(2)], Result(0, -1)),
        (Result(1, 9), [Cost(triumphs=1)], None),
        (Result(1, 1, 1), [Cost(triumphs=1), Cost(2)], None),
    ],
)
def test_a_triumph_goes_to_the_dearest_whatever_the_order_of_buying(result, costs, left):
    assert left_after(result, costs) == left_after(result, costs[::-1]) == left


def test_the_force_die_has_as_many_light_points_as_dark():
    assert Destiny.rolled(12, Scripted(*range(1, 13))) == (8, 8)


@pytest.mark.parametrize(
    ("table", "good", "bad", "cause"),
    [
        (VEHICLES, "weapon: light-laser", "weapon: lazer", "has no `lazer`"),
        (VEHICLES, "hull_threshold: 40", "hull_threshold: 201", "from 1 to 200"),
        (DICE, "- - F F T T", "- - F F T X", "write each face"),
        (DICE, "- - F F T T", "F F T T", "needs a blank"),
        (DICE, "id: boost", "id: force", "a die's id"),
        (DICE, "letter: k", "letter: b", "letter of its own"),
        (SIZE_BANDS, "from_gap: 3", "from_gap: 2", "above that of the row before"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(table_copy, table, good, bad, cause):
    for file in table_files(table_copy, table.name):
        file.write_text(file.read_text("utf-8").replace(good, bad), "utf-8")
    edition = library.Library(lambda name: yaml_files.read_table(table_copy, name))
    with library.using(edition), pytest.raises(TableError, match=cause):
        list(table)
