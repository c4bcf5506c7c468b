import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, DamageCode, parse_total
from rules_core.games.d6.rules.difficulty import Difficulty


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("4D", (4, 0)),
        ("4d6+2", (4, 2)),
        ("4 D + 2", (4, 2)),
        ("4D−1", (4, -1)),
        ("4D–1", (4, -1)),
        ("4D 2", (4, 2)),
        ("4D 6", (4, 6)),
        ("4D6", (4, 0)),
        ("4D6 6", (4, 6)),
        ("100D", (100, 0)),
    ],
)
def test_codes_are_read_as_people_type_them(text, code):
    assert Code.parse(text) == code


@pytest.mark.parametrize(
    "text", ["4D2", "2d20", "4D66", "D", "0D", "101D", "4D+", "4D+1000", "-1D", "1.5D", "٤D", ""]
)
def test_other_text_is_refused_with_a_good_value(text):
    with pytest.raises(BadValueError, match=r"Try \dD"):
        Code.parse(text)


@given(st.integers(1, 100), st.integers(-999, 999))
def test_a_code_is_read_back_from_its_own_text(dice, pips):
    assert Code.parse(str(Code(dice, pips))) == (dice, pips)


@pytest.mark.parametrize(("text", "code"), [("+2", (0, 2)), ("1D", (1, 0)), ("+1D+2", (1, 2))])
def test_a_bonus_may_be_pips_alone(text, code):
    assert Code.parse_bonus(text) == code


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("STR", "STR"),
        ("str + 1d", "STR+1D"),
        ("STR 3D 1", "STR+3D+1"),
        ("Strength+2", "STR+2"),
        ("5d6", "5D"),
    ],
)
def test_damage_may_add_strength(text, written):
    assert str(DamageCode.parse(text)) == written


def test_pips_stay_pips_when_codes_are_added():
    assert str(Code(3, 2).plus(Code(1, 2))) == "4D+4"


def test_skills_advance_three_pips_a_die():
    assert [str(Code.from_pips(pips)) for pips in range(9, 13)] == ["3D", "3D+1", "3D+2", "4D"]


def test_a_bare_number_is_a_total():
    assert [parse_total(text) for text in ("17", "−2", "4D")] == [17, -2, None]


def test_a_band_starts_near_its_middle():
    names = ["very easy", "EASY", "Moderate", "difficult", "very-difficult", "heroic"]
    assert [Difficulty.parse(name).number for name in names] == [3, 8, 13, 18, 25, 35]
