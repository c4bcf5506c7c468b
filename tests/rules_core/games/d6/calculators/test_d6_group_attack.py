from functools import partial

import pytest

from tests.support.cases import exactly
from tests.support.d6 import Asked, refusal, wild

group = partial(Asked, "d6-group-attack")


@pytest.mark.parametrize(
    ("total", "bonus"), [(20, "+2D+1"), (12, "+2D+1"), (11, "+1D+1"), (10, "+1"), (9, "no bonus")]
)
def test_each_point_short_costs_a_die(total, bonus):
    assert group(command=total, people=7, difficulty=12).report.verdict.endswith(f"gains {bonus}.")


def test_a_leader_who_joins_in_counts_and_loses_a_die():
    pips = wild(4).map(lambda total: max(0, 6 - 3 * max(0, 15 - total)))
    asked = group(command="5D", people=5, joins="yes", difficulty=15)
    assert (asked["bonus_pips"], asked["mean_pips"]) == exactly((6, float(pips.mean())))


def test_a_leader_with_no_dice_left_earns_nothing():
    assert group(command="1D+2", people=1, joins="yes", difficulty=1)["mean_pips"] == 0


def test_a_leader_directs_as_many_as_they_have_dice():
    field, message = refusal("d6-group-attack", command="4D+2", people=5)
    assert (field, message[-6:]) == ("people", "Try 4.")
