from collections import Counter
from itertools import product
from math import inf

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.rolls import totals
from rules_core.probability import CERTAIN, IMPOSSIBLE, Distribution
from rules_core.probability.dice import plus_exploding_die, sum_of, sum_without_highest
from tests.support.cases import exactly
from tests.support.dice import enumerated
from tests.support.peer import d6_roll

WILDS = ["add", "drop", "off"]


def assert_same(distribution, expected):
    ours = dict(distribution)
    every = ours.keys() | expected.keys()
    assert {total: ours.get(total, 0) for total in every} == exactly(
        {total: float(expected.get(total, 0)) for total in every}
    )


def by_enumeration(dice, sides, total):
    ways = Counter(map(total, product(range(1, sides + 1), repeat=dice)))
    return {outcome: count / sides**dice for outcome, count in ways.items()}


@pytest.mark.parametrize(("dice", "sides"), list(product(range(6), [1, 2, 3, 6, 8])))
def test_plain_dice_match_enumeration(dice, sides):
    assert_same(sum_of(dice, sides), by_enumeration(dice, sides, sum))
    kept = by_enumeration(dice, sides, lambda faces: sum(faces) - max(faces, default=0))
    assert_same(sum_without_highest(dice, sides), kept)


@pytest.mark.parametrize(("dice", "wild"), list(product(range(1, 5), WILDS)))
def test_the_wild_die_matches_enumeration(dice, wild):
    assert_same(totals(Code(dice, 2), wild), enumerated(dice, wild, pips=2))


@pytest.mark.parametrize(("dice", "bought", "wild"), list(product([1, 7, 30], [0, 2], WILDS)))
def test_large_rolls_match_icepool(dice, bought, wild):
    peer = d6_roll(dice, -1, wild, bought)
    ours = totals(Code(dice, -1), wild, bought)
    assert_same(ours, {total: peer.probability(total) for total in peer.outcomes()})
    assert ours.mean == exactly(float(peer.mean()))


@given(
    first=st.integers(1, 5),
    second=st.integers(0, 5),
    wild=st.sampled_from(WILDS),
    low=st.integers(-30, 30),
    width=st.integers(0, 12),
)
def test_margins_match_icepool(first, second, wild, low, width):
    peer = d6_roll(first, 0, wild) - (d6_roll(second, 0, wild) if second else icepool.Die([7]))
    ours, other = totals(Code(first), wild), totals(Code(second) if second else 7, wild)
    within = float(peer.probability(">=", low) - peer.probability(">", low + width))
    assert ours.beats(other, low).value == exactly(float(peer.probability(">=", low)))
    assert ours.margin_between(other, low, low + width).value == exactly(within)
    assert (ours - other).between(low, low + width).value == exactly(within)


def test_an_exploding_die_can_reach_any_target_but_never_lands_on_its_top_face():
    die = plus_exploding_die(Distribution.always(0), 6)
    assert die.at_least(9999).can_happen
    assert die.between(9999, inf).can_happen
    assert die.between(6, 6) == IMPOSSIBLE
    assert die.at_least(1) == CERTAIN


def test_certainty_comes_from_the_bounds_and_not_from_rounding():
    many = sum_of(100, 6)
    assert [str(many.at_least(target)) for target in (100, 101, 600, 601)] == [
        "100%",
        ">99.9%",
        "<0.1%",
        "0%",
    ]
