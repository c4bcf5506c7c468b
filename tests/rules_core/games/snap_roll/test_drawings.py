"""What the pictures of dice, damage and range show."""

import re

import pytest

from rules_core.forms import catalogue
from rules_core.games.snap_roll.forms.pictures import Dashboard, Gauge, Reach
from rules_core.games.snap_roll.rules.dice import DICE, Fallen, Pool, Roll
from rules_core.games.snap_roll.rules.weapons import WEAPONS, Gun
from rules_core.render.canvas import Canvas, draw


def drawn(block):
    return draw(block, Canvas(""))


def words(markup):
    return " ".join(re.sub(r"<[^>]+>", " ", markup).replace("&#39;", "'").split())


def test_a_pool_is_drawn_by_name_and_its_names_are_read_back():
    pool = Pool.parse("yygbrppk")
    assert (
        words(drawn(pool)) == "2 Proficiency 1 Ability 1 Boost 1 Challenge 2 Difficulty 1 Setback"
    )
    assert drawn(pool).count("<svg") == 8
    assert Pool.parse(pool.by_name) == Pool.parse(pool.in_words) == pool


def test_a_roll_names_its_dice_and_each_symbol_that_they_show():
    faces = [("ability", "SS"), ("ability", "SA"), ("challenge", "?"), ("difficulty", "")]
    assert words(drawn(Roll.of(Fallen(DICE[id], face) for id, face in faces))) == (
        "Ability Challenge Difficulty Before cancelling: 3 Successes 1 Advantage 1 Despair "
        "(also a Failure)"
    )


@pytest.mark.parametrize(
    ("gauge", "style"),
    [
        (Gauge("Hull", 5, 10, 2), "--had:20.0%;--within:50.0%;--now:50.0%;--boxes:10"),
        (Gauge("Hull", 8, 6, 2), "--had:25.0%;--within:75.0%;--now:100.0%;--boxes:8"),
        (Gauge("Hull", 10, 50), "--had:20.0%;--within:20.0%;--now:20.0%;--boxes:1"),
        (Gauge("Hull", 6, 24, shares=4), "--had:25.0%;--within:25.0%;--now:25.0%;--boxes:4"),
        (Gauge("Hull", 0, 0), "--had:0.0%;--within:0.0%;--now:0.0%;--boxes:1"),
    ],
)
def test_a_track_has_what_was_there_what_is_new_and_what_is_past_the_threshold(gauge, style):
    assert f'style="{style}"' in drawn(Dashboard([gauge]))


def test_a_hit_is_drawn_with_a_snap_roll_and_without():
    """An X-wing has armour 3, and 2 ranks cut 3."""
    question = catalogue.find("snap-roll")({"damage": "12", "trauma_now": "3"})
    assert words(drawn(question.report().blocks[0])) == (
        "With no Snap Roll Craft is out "
        "Hull trauma 3 → 12 (limit 10) System strain 0 of 10 Pilot's strain 0 of 12 "
        "With 1 Snap Roll Fights on "
        "Hull trauma 3 → 9 of 10 System strain 0 → 3 of 10 Pilot's strain 0 → 3 of 12"
    )


@pytest.mark.parametrize(
    ("weapon", "bands"),
    [("medium-laser", 1), ("torpedoes", 2), ("medium-turbolaser", 4), ("concussion-grenades", 1)],
)
def test_a_weapon_lights_the_bands_that_it_reaches(weapon, bands):
    assert drawn(Reach(Gun.of(WEAPONS[weapon]))).count("reach__in") == bands
