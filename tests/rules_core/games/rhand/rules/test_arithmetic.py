from fractions import Fraction
from math import floor
from operator import add, mul, sub, truediv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.errors import BadValueError
from rules_core.games.rhand.rules.attempts import attempt, is_for_watchers
from rules_core.games.rhand.rules.odds import BaseOdds

VALUES = {"cs": 6, "d": 4, "e": 8, "t": 3, "halflight": 2, "rangeinhexes": 5}


@pytest.mark.parametrize(
    ("text", "typed", "odds"),
    [
        ("(100/E)", "100 / E", 13),
        ("30 - 2 x D", "30 - 2 x D", 22),
        ("30\u22122\xd7D", "30 - 2 x D", 22),
        ("(30-2)*d", "(30 - 2) x d", 112),
        ("30 - (CS-D)", "30 - (CS - D)", 28),
        ("120 ÷ [T x D]", "120 / (T x D)", 10),
        ("120/T/D", "120 / T / D", 10),
        ("2xCSxD", "2 x CS x D", 48),
        ("DX2", "D x 2", 8),
        ("-D + 1,5 x CS", "0 - D + 1.5 x CS", 5),
        ("CS", "CS", 6),
        ("100 / half-light / range in hexes", "100 / half-light / range in hexes", 10),
        ("(3 + 2) x 5", "25", 25),
        ("5 - 2 x D", "5 - 2 x D", 0),
    ],
)
def test_it_is_read_as_people_write_it(text, typed, odds):
    parsed = BaseOdds.parse(text)
    assert (parsed.typed, attempt(parsed, VALUES, 1, "1-100").base_odds) == (typed, odds)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "missing at the end"),
        ("2**D", "missing before “\\*D”"),
        ("2D", "a sign is missing before “D”"),
        ("100 / D x", "missing at the end"),
        ("(100 / E", "not closed"),
        ("5/os.system('x')", "a sign is missing"),
        ("__import__('os')", "is not a number"),
        ("very hard", "is not a number"),
        ("100 / 0", "divides by zero"),
        ("5 - 9", "below zero"),
        ("1,000 / E", "two ways"),
        ("(" * 9 + "D" + ")" * 9, "limit is 8 brackets"),
        ("D+" * 60 + "1", "limit is 200 characters"),
        ("(" * 100_000, "limit is 200 characters"),
        ("1/a/b/c/d/e/f/g/h/i", "limit is 8 quantities"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadValueError, match=cause):
        BaseOdds.parse(text)


SIGNS = {"+": add, "-": sub, "x": mul, "/": truediv}


def joined(parts):
    (left, one), sign, (right, other) = parts
    has_none = None in (one, other) or (sign == "/" and other <= 0)
    return f"({left} {sign} {right})", None if has_none else SIGNS[sign](one, other)


SUMS = st.recursive(
    st.sampled_from(
        [("D", Fraction(4)), ("CS", Fraction(6)), ("2", Fraction(2)), ("30", Fraction(30))]
    ),
    lambda inner: st.tuples(inner, st.sampled_from(list(SIGNS)), inner).map(joined),
    max_leaves=5,
)


@given(SUMS)
def test_it_agrees_with_exact_fractions_and_survives_being_stored(sum):
    text, exact = sum
    odds = BaseOdds.parse(f"{text} + T")
    assert BaseOdds.parse(odds.typed) == BaseOdds.parse(str(odds)) == odds
    if exact is None:
        with pytest.raises(BadValueError, match="divides by"):
            attempt(odds, VALUES, 1, "1-100")
    else:
        assert attempt(odds, VALUES, 1, "1-100").base_odds == max(0, floor(exact + Fraction(7, 2)))


@pytest.mark.parametrize(
    ("odds", "watches"),
    [("200 / (hexes x Infiltration)", True), ("60 / T", False), ("Infiltration / 2", False)],
)
def test_a_row_is_for_spotting_only_if_infiltration_divides_it(odds, watches):
    assert is_for_watchers(odds) is watches
