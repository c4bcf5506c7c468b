"""The limits of the public contract, and the chances that more skill can't lower."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules_core import InputError, calculate
from rules_core.forms import catalogue
from tests.support.inputs import some_inputs
from tests.support.largest import LARGEST, attackers

LIMITS = [
    ("d6-roll", "dice", "100D", "101D", "100D"),
    ("d6-damage", "damage", "STR+100D", "STR+101D", "100D"),
    ("d6-attack", "skill", "100D", "101D", "100D"),
    ("d6-reaction", "attacks", attackers(50), attackers(51), "50"),
    ("d6-reaction", "attacks", "100D@8", "101D@8", "100D"),
    ("d6-roll", "character_points", "5", "6", "5"),
    ("narrative-pool", "pool", "15y15p", "15y16p", "30"),
    ("dogfight", "a_agility", "7", "8", "7"),
    ("dogfight", "a_agility", "1", "0", "1"),
    ("dogfight", "b_gunnery", "5", "6", "5"),
    ("dogfight", "b_minions", "12", "13", "12"),
    ("dogfight", "a_attacks", "4", "5", "4"),
    ("dogfight", "a_strain", "40", "41", "40"),
    ("snap-roll", "piloting", "5", "6", "5"),
    ("snap-roll", "strain", "40", "41", "40"),
    ("dogfight", "a_strain_threshold", "40", "41", "40"),
    ("rhand-action", "level", "20", "21", "20"),
    ("rhand-spotting", "rolls", "1000", "1001", "1,000"),
]

# A calculator, a skill, how it is written, a figure, and whether more skill raises or lowers it.
ORDERS = [
    ("d6-roll", "dice", "{}D", "success", 1),
    ("d6-reaction", "skill", "{}D", "full.any_hit", -1),
    ("d6-damage", "damage", "{}D", "result.none", -1),
    ("d6-damage", "resistance", "{}D", "result.none", 1),
    ("d6-attack", "skill", "{}D", "hit", 1),
    ("d6-grenade", "skill", "{}D", "on_target", 1),
    ("d6-quick-draw", "a_speed", "{}", "a_first", 1),
    ("narrative-pool", "pool", "{}g2p", "success", 1),
    ("snap-roll", "piloting", "{}", "trauma_with", -1),
    ("rhand-action", "level", "{}", "all_succeed", 1),
    ("rhand-spotting", "infiltration", "{}", "seen", -1),
]


@pytest.mark.parametrize(("id", "key", "within", "past", "named"), LIMITS)
def test_a_limit_is_answered_and_just_past_it_is_refused(id, key, within, past, named):
    assert calculate(id, {key: within}).verdict
    with pytest.raises(InputError, match=named) as refusal:
        calculate(id, {key: past})
    assert refusal.value.field == key


@pytest.mark.parametrize("calculator", catalogue.everything(), ids=lambda each: each.about.id)
def test_the_benchmark_has_its_largest_legal_questions(calculator):
    assert [calculator(inputs) for inputs in LARGEST[calculator.about.id]]


@pytest.mark.parametrize(("id", "key", "written", "figure", "direction"), ORDERS)
@given(data=st.data(), skill=st.integers(1, 4))
def test_more_skill_never_hurts(id, key, written, figure, direction, data, skill):
    others = data.draw(some_inputs(catalogue.find(id), most=3))
    others.pop("against", None)  # Against a dodger, nobody is first.
    try:
        less, more = (
            calculate(id, others | {key: written.format(level)}).figures[figure]
            for level in (skill, skill + 1)
        )
    except InputError:
        assume(False)
    assert (more - less) * direction >= -1e-9
