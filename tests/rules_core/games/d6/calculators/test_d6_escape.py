from functools import partial

from rules_core.forms.report import Bars
from tests.support.cases import exactly
from tests.support.d6 import Asked

escape = partial(Asked, "d6-escape", wild="off")


def within_two(asked):
    (bars,) = (block for block in asked.report.blocks if isinstance(block, Bars))
    return bars.bars[1].chance.value


def test_a_holder_rolls_afresh_for_each_try():
    assert within_two(escape(skill="1D", holder="1D")) == exactly(1 - (15 / 36) ** 2)


def test_a_weapon_is_rolled_once_for_every_try():
    # Against a total of 1 to 6, a die misses 0 to 5 times in 6.
    asked = escape(held_by="entangle", skill="1D", holder="1D")
    assert within_two(asked) == exactly(1 - (0 + 1 + 4 + 9 + 16 + 25) / 216)
    assert asked["mean_tries"] == exactly(1 + 1 / 2 + 1 / 3 + 1 / 4 + 1 / 5 + 1 / 6)


def test_there_is_no_average_when_the_struggle_can_be_hopeless():
    asked = escape(held_by="entangle", skill="1D", holder="2D")
    assert "mean_tries" not in asked.figures
    assert "for ever" in asked.notes


def test_only_a_martial_artist_holds_on_in_a_tie():
    verdicts = [
        escape(held_by=held_by, skill="1D", holder="1D").rolled(4, 4).verdict
        for held_by in ("hold", "entangle", "martial-arts")
    ]
    assert verdicts == [
        f"With 4 against 4, you {end}." for end in ("get free", "get free", "are still held")
    ]
