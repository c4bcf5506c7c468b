from functools import partial

import pytest

from rules_core.forms.report import Chart
from tests.support.cases import exactly
from tests.support.d6 import Asked, chance, plain, refusal, wild

draw = partial(Asked, "d6-quick-draw")


def worst_of(shots, accuracy, difficulty, margin):
    """0 for no harm, 1 for stunned and 2 for wounded or worse."""
    harm = margin.map(lambda total: (total >= 1) + (total >= 4))
    return (accuracy >= difficulty).if_else(harm, 0).highest(shots)


def test_a_duel_of_several_shots():
    # A: 3 shots cost 2D on each part, and 2 targets 2D more on accuracy. One shot goes elsewhere.
    # B: 2 shots cost 1D on each part, and the one target 1D more.
    def by_a(lost):
        return worst_of(2, wild(4 - lost, 1), 10, wild(4) - wild(3))

    def by_b(lost):
        return worst_of(2, wild(4 - lost), 8, wild(3) - wild(2))

    a_first, b_first = chance(wild(2) > wild(3)), chance(wild(3) > wild(2))
    a, b = chance(by_a(0) == 2), chance(by_b(0) == 2)
    a_late = chance(by_b(0) == 0) * a + chance(by_b(0) == 1) * chance(by_a(3) == 2)
    b_late = chance(by_a(0) == 0) * b + chance(by_a(0) == 1) * chance(by_b(3) == 2)
    together = 1 - a_first - b_first
    asked = draw(
        a_skill="12D+1", a_speed=4, a_shots=3, a_targets=2, a_difficulty=10, a_damage="4D",
        b_skill="10D", b_speed=4, b_shots=2, b_difficulty=8, b_damage="3D",
        a_resistance="2D", b_resistance="3D",
    )  # fmt: skip
    assert asked["a_wins"] == exactly(a_first * a + b_first * a_late + together * a * (1 - b))
    assert asked["b_wins"] == exactly(b_first * b + a_first * b_late + together * b * (1 - a))
    asked.assert_rolls_agree()


@pytest.mark.parametrize(("counts", "base"), [("adds", 6), ("replaces", 0)])
def test_a_dodge_counts_only_when_it_beats_the_speed(counts, base):
    def harm(dodge):
        needed = (plain(2) >= dodge).if_else(6, base + dodge)
        return needed.map(lambda number: worst_of(2, plain(3), number, plain(4) - plain(3)))

    asked = draw(
        against="dodger", b_dodge="3D", a_skill="8D", a_speed=3, a_shots=2, a_difficulty=6,
        a_damage="4D", b_resistance="3D", wild="off", quick_dodge=counts,
    )  # fmt: skip
    assert asked["beats_dodge"] == exactly(chance(plain(2) >= plain(3)))
    assert asked["a_wins"] == exactly(chance(plain(3).map(harm) == 2))
    asked.assert_rolls_agree()


def test_the_chart_has_every_split_and_marks_the_best():
    # Every hit wounds and nobody misses, so the most speed is best.
    sure = {"a_difficulty": 1, "b_difficulty": 1, "a_damage": 20, "b_damage": 20}
    asked = draw(a_skill="5D+2", a_speed=1, b_speed=3, a_resistance=1, b_resistance=1, **sure)
    (chart,) = (block for block in asked.report.blocks if isinstance(block, Chart))
    assert (chart.points, chart.marked) == ([1, 2, 3, 4], [4])
    wins = [each.value for each in chart.series[0].chances]
    assert wins == exactly([chance(wild(speed) > wild(3)) for speed in chart.points])
    assert {"a_speed": "4"} in asked.offers


def test_swapping_sides_swaps_the_odds():
    asked = draw()
    swapped = draw(**asked.offers[-1])
    assert (swapped["a_wins"], swapped["b_wins"]) == exactly((asked["b_wins"], asked["a_wins"]))


@pytest.mark.parametrize(
    ("faces", "verdict", "last"),
    [
        ((1, 5, 5, 5, 1), "They are faster, and they win.", "You are too hurt to shoot."),
        (
            (1, 5, 5, 3, 1),
            "They are faster, and nobody wins.",
            "You are stunned, with no dice left.",
        ),
        ((3, 3, 5, 5, 1, 5, 5, 1), "You both fire at once, and nobody wins.", "You are wounded."),
    ],
)
def test_a_roll_follows_the_order_of_fire(faces, verdict, last):
    each = {"skill": "2D", "speed": 1, "difficulty": 3, "damage": "1D", "resistance": "1D"}
    asked = draw(**{f"{side}_{key}": value for side in "ab" for key, value in each.items()})
    outcome = asked.rolled(*faces)
    assert (outcome.verdict, outcome.steps[-1].text) == (verdict, last)


@pytest.mark.parametrize(
    ("inputs", "field", "names"),
    [
        ({"a_skill": "8D+2", "a_speed": 8}, "a_speed", "none for accuracy. Try 7."),
        ({"b_speed": 0}, "b_speed", "none for speed. Try 1."),
        ({"a_speed": 1, "a_shots": 2}, "a_speed", "several shots. Try 2."),
        ({"a_shots": 4}, "a_shots", "too few"),
        ({"a_targets": 2}, "a_targets", "needs a shot"),
        ({"a_skill": "1D"}, "a_speed", "can't be split"),
        ({"a_skill": 17}, "a_skill", "needs dice"),
        ({"b_dodge": "4D"}, "b_dodge", "can't dodge"),
    ],
)
def test_what_the_rules_forbid_is_refused_by_name(inputs, field, names):
    refused, message = refusal("d6-quick-draw", **inputs)
    assert (refused, names in message) == (field, True)
