"""The ranges of a weapon and the ladders of harm, and what an answer shows before its folds."""

import re

import pytest

from rules_core.forms import catalogue
from rules_core.games.d6.forms.ladder import Ladder
from rules_core.games.d6.forms.range_strip import RangeStrip
from rules_core.render.answer import draw_answer
from rules_core.render.canvas import Canvas, draw
from tests.support.d6 import Asked

CALCULATORS = [
    each
    for each in catalogue.everything()
    if each.about.game == "d6" and each.about.id != "d6-encounter"
]


def blocks(kind, id, /, **inputs):
    return [block for block in Asked(id, **inputs).report.blocks if isinstance(block, kind)]


def ends(strip):
    return [(each.range.id, each.start, each.end, each.penalty) for each in strip.stretches]


def test_a_carbines_ranges_are_drawn_with_its_penalty_at_long_range():
    (strip,) = blocks(RangeStrip, "d6-attack", weapon="blaster-carbine", distance=51)
    assert ends(strip) == [
        ("point-blank", 0, 3, 0),
        ("short", 3, 25, 0),
        ("medium", 25, 50, 0),
        ("long", 50, 250, 5),
    ]
    assert "The target is 51 m away, at long range." in draw(strip, Canvas(""))


def test_the_target_moves_outwards_and_stays_in_its_own_range():
    places = []
    for metres, name in [
        (0, "Point-blank"),
        (3, "Short"),
        (10, "Short"),
        (11, "Medium"),
        (120, "Long"),
    ]:
        (strip,) = blocks(RangeStrip, "d6-attack", weapon="blaster-pistol", distance=metres)
        (marked,) = re.findall('<g class="marked">(.*?)</g>', draw(strip, Canvas("")))
        assert f">{name}<" in marked
        places.append(int(re.search('cx="([0-9]+)"', marked)[1]))
    assert places == sorted(set(places))


def test_a_starship_has_ranges_in_units_and_a_club_has_none():
    (strip,) = blocks(RangeStrip, "d6-craft-attack", attacker="x-wing-2", range="short")
    assert ends(strip) == [("short", 0, 1, 0), ("medium", 1, 3, 0), ("long", 3, 7, 0)]
    assert strip.marked.id == "short"
    assert "Short range ends at 1 unit," in draw(strip, Canvas(""))
    assert not blocks(RangeStrip, "d6-attack", weapon="club")


@pytest.mark.parametrize(
    ("inputs", "details"),
    [
        ({}, ["ties or loses", "wins by 1\N{EN DASH}3", "wins by 4\N{EN DASH}8"]),
        ({"tie": "stunned"}, ["loses", "wins by 0\N{EN DASH}3", "wins by 4\N{EN DASH}8"]),
        ({"stun": "yes"}, ["ties or loses", "wins by 1\N{EN DASH}3", "wins by 4 or more"]),
    ],
)
def test_the_rungs_follow_the_ruling_on_ties_and_the_stun_setting(inputs, details):
    (ladder,) = blocks(Ladder, "d6-damage", **inputs)
    assert [rung.detail.removeprefix("Damage ") for rung in ladder.rungs[:3]] == details


def test_someone_already_hurt_starts_part_of_the_way_down():
    ends_up, _ = blocks(Ladder, "d6-damage", state="incapacitated")
    assert [rung.name for rung in ends_up.rungs] == ["Incapacitated", "Mortally wounded", "Killed"]


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.about.id)
def test_a_first_question_has_few_controls(calculator):
    texts = calculator({}).texts
    fields = calculator.fields.values()
    assert sum(not field.fold and field.is_shown(texts.get) for field in fields) <= 6


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.about.id)
def test_no_figure_is_listed_under_its_key(calculator):
    others = {
        "d6-attack": [{"size": "small"}],
        "d6-craft-attack": [{"kind": "tractor"}, {"ion": "yes"}],
        "d6-damage": [{"state": "wounded"}, {"stun": "yes"}],
    }
    for inputs in [{}, *calculator.about.presets.values(), *others.get(calculator.about.id, [])]:
        assert "<div hidden>" not in draw_answer(calculator(inputs), "").detail, inputs
