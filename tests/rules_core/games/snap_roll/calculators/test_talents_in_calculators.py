"""Talents and chases in the calculators. Figures are by hand, or those of an equal question."""

import pytest

from rules_core import calculate
from rules_core.encounters.simulation import FULL_SIZE
from rules_core.forms import catalogue
from rules_core.forms.fills import every_fills
from rules_core.forms.report import Note, Offer
from rules_core.games.snap_roll.encounter.form import entrant_text
from rules_core.games.snap_roll.rules.pilots import PILOTS
from rules_core.games.snap_roll.rules.vehicles import VEHICLES
from rules_core.games.snap_roll.saved import Ship, crewed_by
from tests.support.dogfight import craft, person


def figures(id, **inputs):
    return calculate(id, {key: str(value) for key, value in inputs.items()}).figures


def blocks(id, kind, **inputs):
    return [it for it in catalogue.find(id)(inputs).report().blocks if isinstance(it, kind)]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"talents": "high-g-training:2"}, {"system_strain": 1, "pilot_strain": 5}),
        ({"talents": "high-g-training:2", "borne": 0}, {"system_strain": 3, "pilot_strain": 3}),
        ({"talents": "tuned-maneuvering-thrusters:2"}, {"reduction": 5}),
        ({"talents": "improved-barrel-roll", "hits": 2}, {"trauma_with_dodge": 6}),
        ({"vehicle": "yt-1300", "talents": "skilled-jockey:2"}, {"reduction": 1}),
        ({"vehicle": "yt-1300", "talents": "skilled-jockey:2", "jockeys": "yes"}, {"reduction": 2}),
        ({"vehicle": "ht-2200", "talents": "tricky-target"}, {"reduction": 0}),
    ],
)
def test_a_snap_roll_with_talents(inputs, expected):
    assert expected.items() <= figures("snap-roll", **inputs).items()


@pytest.mark.parametrize(
    ("talented", "plain"),
    [
        ({"a_talents": "defensive-driving:2"}, {"a_defence": 3}),
        ({"a_talents": "tuned-maneuvering-thrusters:1"}, {"a_handling": 2}),
        (
            {"a_talents": "barrel-roll", "linked": "one", "a_policy": "never"},
            {"a_handling": 0, "linked": "one"},
        ),
        (
            {"a_talents": "improved-barrel-roll", "linked": "all", "a_handling": -1},
            {"a_handling": 0, "linked": "all"},
        ),
        (
            {"a_talents": "high-g-training:1", "a_protection": "secured-droid"},
            {"a_strain_threshold": 15, "a_strain": 15},
        ),
    ],
)
def test_a_talent_in_the_duel_is_worth_what_the_same_figures_are(talented, plain):
    assert figures("dogfight", **talented)["a_wins"] == figures("dogfight", **plain)["a_wins"]


def test_the_duel_and_the_chase_name_what_they_leave_out():
    (note,) = blocks("dogfight", Note, a_talents="natural-pilot,tricky-target,hold-together")
    assert "no use of Hold Together and Natural Pilot," in note.text
    notes = blocks("snap-roll-chase", Note, a_pilot="hera-syndulla")
    assert "leave out Supreme Full Throttle," in notes[0].text


def encounter(talents, **inputs):
    ours = entrant_text(craft("x-wing", person(talents=talents)), "Ours")
    alike = {"criticals": "no", "first": "a", "a_weapons": "main", "a_manoeuvres": "none"}
    sides = {"a": ours, "b": "tie-advanced-v1", "b_manoeuvres": "none"}
    return catalogue.find("snap-roll-encounter")(sides | alike | inputs)


@pytest.mark.parametrize(
    ("talent", "policy"), [("defensive-driving:2", "always"), ("improved-barrel-roll:1", "never")]
)
def test_the_simulation_agrees_with_the_exact_duel(talent, policy):
    id, ranks = talent.split(":")
    simulated = encounter({id: int(ranks)}, a_policy=policy).simulation.sample(FULL_SIZE).wins(0)
    exact = figures("dogfight", a_talents=talent, a_policy=policy)["a_wins"]
    assert simulated.value == pytest.approx(exact, abs=0.03)


@pytest.mark.parametrize("talents", [{"hold-together": 1}, {"quick-strike": 3}])
def test_the_simulation_counts_what_the_duel_cant(talents):
    with_it, without = (
        encounter(it, a_policy="never").simulation.sample(FULL_SIZE) for it in (talents, {})
    )
    assert with_it.wins(0).low > without.wins(0).high
    working = " ".join(it.text for it in encounter(talents | {"true-aim": 1}).working())
    assert "the simulation leaves out True Aim 1." in working


def test_in_terrain_a_poor_pilot_is_told_to_slow_down():
    inputs = {"terrain": "yes", "a": "a-wing", "a_agility": "2", "a_piloting": "0", "b": "yt-1300"}
    (speed,) = (
        it.inputs["a_speed"]
        for it in blocks("snap-roll-chase", Offer, **inputs)
        if "a_speed" in it.inputs
    )
    ends = {it: figures("snap-roll-chase", **inputs, a_speed=it) for it in range(1, 7)}
    assert int(speed) == max(ends, key=lambda it: ends[it]["escapes"] - ends[it]["caught"]) < 6


def test_a_saved_ship_brings_its_talents_once():
    talents = {"tuned-maneuvering-thrusters": 1, "defensive-driving": 1, "shortcut": 2}
    ship = Ship(name="Ours", vehicle="yt-1300", crew=(person(talents=talents),))

    def filled(id, part):
        fill = next(it for it in every_fills("snap-roll")[0].parts[id](ship, {}) if it.id == part)
        return catalogue.find(id)(fill.values)

    assert str(filled("snap-roll-chase", "a").a_pool) == "yyggbb"
    assert str(filled("narrative-pool", "target").dice) == "yyggppkk"
    assert filled("snap-roll", "ship").figures()["reduction"] == 2


def test_any_pilot_takes_any_craft_with_the_skill_that_fits_it():
    assert len(PILOTS.by_id) == 27
    for pilot in PILOTS:
        assert all(crewed_by(pilot, it).launched("npc").is_flown for it in VEHICLES)

    def piloting(pilot, vehicle):
        return crewed_by(PILOTS[pilot], VEHICLES[vehicle]).launched("npc").training(0, "piloting")

    assert [piloting("han-solo", it) for it in ("yt-1300", "t-47")] == [(4, 5), (4, 3)]
    assert [piloting("scout-trooper", it) for it in ("x-wing", "74-z")] == [(3, 0), (3, 2)]
