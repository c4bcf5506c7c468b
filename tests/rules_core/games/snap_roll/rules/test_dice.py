from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import calculate
from rules_core.errors import BadValueError
from rules_core.games.snap_roll.rules.dice import Pool, Result, roll
from rules_core.games.snap_roll.rules.odds import Tally, handful
from rules_core.games.snap_roll.rules.spread import Spread
from tests.support.cases import exactly
from tests.support.dice import Scripted
from tests.support.snap_roll import outcomes

POOLS = st.text("ygbrpk", max_size=9)


@pytest.mark.parametrize("text", ["yygpp", "2y1g2p", "2Y 1G 2P", "pp, g + 2 y", "y1y0bg2p"])
def test_a_pool_is_read_as_people_type_it(text):
    pool = Pool.parse(text)
    assert str(pool) == "yygpp"
    assert pool.in_words == "2 yellow Proficiency, 1 green Ability and 2 purple Difficulty dice"


@pytest.mark.parametrize("text", ["2a2yp", "y2", "2 2y", "-y", "y.g", "<b>", "٣y"])
def test_anything_else_is_refused_with_the_letters(text):
    with pytest.raises(BadValueError, match=r"Difficulty \(purple, p\)"):
        Pool.parse(text)


def test_the_limit_is_thirty_dice():
    assert Pool.parse("15y15r").size == 30
    with pytest.raises(BadValueError, match="30 dice"):
        Pool.parse("15y15rk")


@pytest.mark.parametrize(
    ("before", "upgrades", "downgrades", "after"),
    [
        ("gg", 1, 0, "yg"),
        ("yy", 1, 0, "yyg"),
        ("y", 2, 0, "yy"),
        ("", 3, 0, "yg"),
        ("y", 1, 1, "gg"),
        ("yg", 0, 5, "gg"),
    ],
)
def test_upgrades_come_before_downgrades(before, upgrades, downgrades, after):
    assert str(Pool.parse(before).upgraded(upgrades, downgrades)) == after
    opposed = str.maketrans("yg", "rp")
    harder = Pool.parse(before.translate(opposed)).made_harder(upgrades, downgrades)
    assert str(harder) == after.translate(opposed)


def test_the_lower_of_characteristic_and_skill_turns_dice_yellow():
    assert str(Pool.for_skill(2, 5, 1)) == str(Pool.for_skill(5, 2, 1)) == "yygggp"


def test_a_triumph_and_a_despair_cancel_only_as_a_success_and_a_failure():
    fell = roll(Pool.parse("ygr"), Scripted(12, 8, 12))
    assert fell.result == Result(successes=0, advantage=2, triumphs=1, despairs=1)
    assert str(fell.result) == "2 Advantage, 1 Triumph and 1 Despair"
    assert not fell.result.succeeds


@given(POOLS)
def test_the_figures_agree_with_adding_one_die_at_a_time(letters):
    def chance(holds):
        return sum(share for result, share in outcomes(letters).items() if holds(Result(*result)))

    assert calculate("narrative-pool", {"pool": letters}).figures == exactly(
        {
            "success": chance(lambda it: it.successes > 0),
            "success_with_advantage": chance(lambda it: it.successes > 0 < it.advantage),
            "triumph": chance(lambda it: it.triumphs),
            "despair": chance(lambda it: it.despairs),
        }
    )


@given(POOLS)
def test_a_tally_by_triumphs_has_every_result(letters):
    tally, expected = Tally(handful(Pool.parse(letters)), by_triumphs=True), Counter()
    for result, share in outcomes(letters).items():
        expected[Result(*result[:3])] += share
    assert {result: ways / tally.total for result, ways in tally} == exactly(dict(expected))


@given(POOLS)
def test_each_cell_of_the_chart_holds_what_its_headings_say(letters):
    spread = Spread.of(Tally(handful(Pool.parse(letters))))
    for row, chances in zip(spread.successes, spread.chances, strict=True):
        for column, chance in zip(spread.advantage, chances, strict=True):
            inside = [
                share
                for (successes, advantage, *_), share in outcomes(letters).items()
                if row.holds(successes) and column.holds(advantage)
            ]
            assert (chance.value, chance.can_happen) == (exactly(sum(inside)), bool(inside))


@pytest.mark.parametrize("letters", ["30y", "30r", "30k", "15y15r", "b"])
def test_the_chart_fits_a_phone_and_keeps_success_apart_from_failure(letters):
    spread = Spread.of(Tally(handful(Pool.parse(letters))))
    assert sum(chance.value for row in spread.chances for chance in row) == exactly(1)
    for bands in (spread.successes, spread.advantage):
        assert len(bands) <= 8
        assert not any(band.holds(0) and band.holds(1) for band in bands)
