from itertools import product
from math import prod

import pytest

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.initiative import (
    Wits,
    acting_order,
    initiative_odds,
    is_surprised,
    order_of_sides,
    standings,
    surprise_chance,
)
from rules_core.games.d6.rules.rolls import totals
from tests.support.cases import exactly
from tests.support.dice import enumerated


def wits(*codes):
    return Wits(*map(Code.parse, codes))


def test_a_side_acts_by_perception_then_by_the_roster():
    assert acting_order([Code(3), None, Code(3, 2), Code(3), Code(2, 2)]) == [2, 0, 3, 4]


def test_a_tie_stays_to_be_rolled_again_and_no_dice_come_last():
    assert standings([14, None, 15, 14, -2]) == [[2], [0, 3], [4], [1]]


def test_comparing_settles_only_ties_and_goes_down_the_four_codes():
    keen, quick = wits("3D", "4D", "2D", "2D"), wits("3D", "3D+2", "5D", "9D")
    assert standings([9, 9], [quick, keen]) == [[1], [0]]
    assert standings([10, 9], [quick, keen]) == [[0], [1]]
    assert standings([9, 9], [keen, keen]) == [[0, 1]]


def test_the_winner_goes_first_or_last_and_the_rest_keep_their_order():
    assert order_of_sides([2, 0, 1], winner_goes_last=False) == [2, 0, 1]
    assert order_of_sides([2, 0, 1], winner_goes_last=True) == [0, 1, 2]


def test_rolling_ties_again_shares_them_out():
    # 1D+1 against 1D: 21 of 36 higher, 5 tied, 10 lower.
    odds = initiative_odds([totals(Code(1, 1), "off"), totals(Code(1), "off")])
    assert [chance.value for chance in odds.wins] == exactly([21 / 31, 10 / 31])


def test_one_target_who_equals_one_ambusher_spoils_the_ambush():
    assert is_surprised([12, 15], [11, 3])
    assert not is_surprised([12, 15], [12, 3])


@pytest.mark.parametrize("wild", ["off", "drop"])
def test_the_chance_of_surprise_is_that_of_every_way_to_roll(wild):
    sneaks, searches = [Code(2, 1), Code(2)], [Code(1, 2), Code(1)]
    rolls = [enumerated(code.dice, wild, code.pips, 5).items() for code in sneaks + searches]
    expected = sum(
        prod(float(weight) for _, weight in fell)
        for fell in product(*rolls)
        if min(fell[0][0], fell[1][0]) > max(fell[2][0], fell[3][0])
    )
    found = surprise_chance(*([totals(code, wild) for code in side] for side in (sneaks, searches)))
    assert found.value == pytest.approx(expected, abs=1e-9 if wild == "off" else 4 / 6**5)
