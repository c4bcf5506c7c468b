import pytest

from rules_core.probability import CERTAIN, IMPOSSIBLE, Chance


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (IMPOSSIBLE, "0%"),
        (Chance.of(0.0), "<0.1%"),
        (Chance.of(0.00049), "<0.1%"),
        (Chance.of(0.0768), "7.7%"),
        (Chance.of(0.5), "50%"),
        (Chance.of(0.99951), ">99.9%"),
        (Chance.of(1.0000001), ">99.9%"),
        (CERTAIN, "100%"),
    ],
)
def test_only_the_rules_make_a_chance_0_or_100(chance, text):
    assert str(chance) == text


def test_combining_keeps_what_is_certain_apart_from_what_is_likely():
    likely, half = Chance.of(1.0), Chance.of(0.5)
    assert str(~likely) == "<0.1%"
    assert (half | CERTAIN) == CERTAIN
    assert (half & IMPOSSIBLE) == IMPOSSIBLE
    assert (half | half).value == 0.75
    assert str(half.every_time(5000)) == "<0.1%"
    assert Chance.across([(half, CERTAIN), (half, CERTAIN), (IMPOSSIBLE, half)]) == CERTAIN
