"""What a form shows after the reader's edits. tests/browser/test_following.py takes the taps."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core import InputError, calculate
from rules_core.forms import catalogue
from rules_core.forms.calculator import Calculator
from rules_core.forms.fields import Choice, Whole
from rules_core.forms.fills import every_fills
from rules_core.forms.following import Entries, Filling
from rules_core.forms.form import Form, Suggestion
from rules_core.games.snap_roll.rules.crew import Crew
from rules_core.games.snap_roll.saved import Ship
from tests.support.following import field_states, inputs_after
from tests.support.inputs import plausible, some_inputs
from tests.support.questions import QUESTIONS

CALCULATORS = pytest.mark.parametrize(
    "calculator", catalogue.everything(), ids=lambda each: each.about.id
)


def shown(id, start=None, /, **edits):
    return field_states(catalogue.find(id), start or {}, edits)


def texts(states):
    return {key: state.text for key, state in states.items()}


@CALCULATORS
@settings(max_examples=25)
@given(data=st.data())
def test_a_link_shows_what_it_is_answered_with(calculator, data):
    inputs = data.draw(some_inputs(calculator))
    states = field_states(calculator, inputs, {})
    try:
        assert texts(states) == calculator(inputs).texts
    except InputError:
        assert all(states[key].text == text.strip() for key, text in inputs.items() if text.strip())


@CALCULATORS
@settings(max_examples=25)
@given(data=st.data())
def test_typed_text_stands_in_any_order_and_whatever_it_is(calculator, data):
    edits = data.draw(some_inputs(calculator)) | {next(iter(calculator.fields)): "?"}
    states = field_states(calculator, {}, edits)
    assert states == field_states(calculator, {}, dict(reversed(edits.items())))
    always_shown = (key for key in edits if edits[key] and not calculator.fields[key].when)
    assert all(states[key].text == edits[key] for key in always_shown)


@pytest.mark.parametrize(("calculator", "inputs"), QUESTIONS)
def test_no_preset_starts_out_of_step(calculator, inputs):
    states = field_states(calculator, inputs, {})
    left_behind = [key for key, state in states.items() if state.hand_back and key not in inputs]
    assert left_behind == []


@pytest.mark.parametrize(
    ("id", "edits", "expected"),
    [
        ("d6-attack", {"weapon": "heavy-blaster-pistol", "distance": "45"}, {"difficulty": "18"}),
        ("d6-attack", {"kind": "unarmed"}, {"damage": "STR", "damage_type": "physical"}),
        ("d6-attack", {"damage": "6D", "kind": "unarmed"}, {"damage": "6D"}),
        ("d6-attack", {"damage": "STR+3D (max 6D)"}, {"maximum": "6D", "damage_type": "physical"}),
        ("d6-attack", {"damage": "5D (stun)"}, {"stun": "yes"}),
        ("d6-attack", {"kind": "unarmed", "weapon": "blaster-pistol"}, {"damage_type": "energy"}),
        (
            "d6-attack",
            {"defence": "normal", "state": "wounded_twice", "suit": "stormtrooper"},
            {"defence_penalty": "3"},
        ),
        (
            "d6-attack",
            {"defence": "normal", "state": "wounded", "defence_skill": "14"},
            {"defence_penalty": "0"},
        ),
        (
            "d6-attack",
            {"defence": "full", "target_dodge": "5D", "target_melee_parry": "2D", "kind": "armed"},
            {"defence_skill": "2D"},
        ),
        ("d6-damage", {"damage": "STR+1D"}, {"damage_type": "physical"}),
        (
            "d6-breaking",
            {"method": "demolitions", "object": "blast-door"},
            {"strength": "6D", "barrier": "blast-door", "difficulty": "Difficult"},
        ),
        (
            "d6-grenade",
            {"distance": "10", "weapon": "thermal-detonator"},
            {"range": "long", "difficulty": "Difficult", "radii": "2/8/12/20"},
        ),
        ("d6-healing", {"state": "incapacitated", "earlier": "1"}, {"difficulty": "18"}),
        ("d6-attack", {"power": "up"}, {"weapon": "lightsaber", "difficulty": "18"}),
        ("d6-reaction", {"sense": "3D"}, {"kind": "lightsaber"}),
        ("d6-group-attack", {"command": "3D"}, {"people": "3"}),
        ("d6-martial-arts", {"strength": "3D", "skill": "6D+1"}, {"base": "3D"}),
        ("d6-martial-arts", {"base": "4D+1"}, {"strength": "4D+1"}),
        ("d6-martial-arts", {"base": "4D", "strength": "3D"}, {"base": "4D", "strength": "3D"}),
        ("d6-martial-arts", {"strength": "6D"}, {"base": "6D", "skill": "6D"}),
        ("d6-martial-arts", {"actions": "2"}, {"base": "3D+2", "strength": "3D"}),
        ("d6-quick-draw", {"a_skill": "5D", "b_skill": "2D"}, {"a_speed": "3", "b_speed": "1"}),
        ("dogfight", {"a": "yt-1300"}, {"a_attacks": "2", "b_attacks": "1"}),
        ("narrative-pool", {"build": "gunnery", "target": "b-wing"}, {"defence": "2"}),
        ("narrative-pool", {"build": "piloting", "craft": "a-wing"}, {"handling": "3"}),
        ("snap-roll", {"speed": "3", "vehicle": "a-wing"}, {"speed": "3", "armour": "2"}),
        ("critical-hit", {"vehicle": "a-wing"}, {"top_speed": "6"}),
    ],
)
def test_a_field_follows(id, edits, expected):
    now = texts(shown(id, **edits))
    assert {key: now[key] for key in expected} == expected


def test_a_field_that_is_typed_over_says_so_until_it_is_handed_back():
    typed = shown("d6-attack", weapon="blaster-pistol", damage="6D")["damage"]
    assert typed.note == "You set this yourself. Going by “Blaster pistol”, this would be 4D."
    assert typed.hand_back == "Use 4D"
    handed_back = shown("d6-attack", weapon="blaster-pistol", damage=None)["damage"]
    assert (handed_back.text, handed_back.hand_back) == ("4D", "")


@CALCULATORS
@settings(max_examples=20)
@given(data=st.data())
def test_the_form_and_calculate_give_the_same_figures(calculator, data):
    typed = {key: text for key, text in data.draw(some_inputs(calculator)).items() if text}
    states = field_states(calculator, {}, typed)
    shows = [key for key, it in calculator.fields.items() if it.is_shown(texts(states).get)]
    inputs = {key: text for key, text in typed.items() if key in shows}
    on_screen = {key: states[key].text for key in shows}
    at_rest = {key for key, it in calculator.fields.items() if it.fold and not states[key].held}
    in_its_link = {
        key: text
        for key, text in on_screen.items()
        if key not in at_rest or text != calculator.fields[key].default
    }
    asked = [inputs, inputs_after(calculator, {}, typed), on_screen, in_its_link]
    try:
        expected = calculator(inputs)
    except InputError as refusal:
        with pytest.raises(InputError, match=re.escape(str(refusal))):
            calculator(asked[1])
        return
    assert all(calculator(each).texts == expected.texts for each in asked)
    if calculator.prepare is Calculator.prepare:  # The slow ones have just been shown alike.
        figures = [calculate(calculator.about.id, each).figures for each in asked]
        assert all(each == figures[0] for each in figures)


def test_a_key_that_is_left_out_follows():
    charge = {"method": "detonite", "cubes": "6", "skill": "6D", "object": "blast-door"}
    assert calculate("d6-breaking", charge).figures["result.destroyed"] == pytest.approx(
        0.268, abs=5e-4
    )
    duel = catalogue.find("dogfight")({"a": "yt-1300", "b": "tie-fighter", "b_minions": "7"})
    assert duel.a_attacks == 2
    blow = catalogue.find("d6-attack")({"kind": "armed", "damage": "STR+2D"})
    assert blow.texts["damage_type"] == "physical"


def test_a_choice_that_would_follow_can_be_left_unmade():
    breaking = catalogue.find("d6-breaking")
    door = {"method": "demolitions", "object": "blast-door"}
    asked = inputs_after(breaking, door, {"barrier": ""})
    assert asked == door | {"barrier": "none"}
    assert (breaking(asked).barrier, breaking(asked).texts["difficulty"]) == (None, "Moderate")


def test_a_field_that_a_link_hid_follows_as_soon_as_it_is_shown():
    assert (
        shown("d6-attack", {"suit": "stormtrooper"}, defence="full")["defence_penalty"].text == "1"
    )


def test_a_link_may_name_a_choice_by_its_label():
    link = {"method": "Detonite", "cubes": "6"}
    asked = inputs_after(catalogue.find("d6-breaking"), link, {"skill": "5D"})
    assert asked == link | {"skill": "5D"}
    assert shown("d6-breaking", link, skill="5D")["method"].text == "demolitions"


def test_a_links_figure_gives_way_to_a_new_choice_and_to_nothing_else():
    link = {"a": "yt-1300", "a_attacks": "3"}
    assert shown("dogfight", link, a="x-wing")["a_attacks"].text == "1"
    assert shown("dogfight", link, b="x-wing", a_piloting="4")["a_attacks"].text == "3"


def test_an_edit_that_was_cut_short_is_worked_out_whole_when_it_is_asked_again():
    """As in the browser, where a follower may first need a part that has yet to be fetched."""
    faults = [LookupError()]

    class Doubling(Form):
        number = Whole("Number", "1", high=99)
        twice = Whole("Twice", "2", high=99)

        @twice.follows
        def _double(self):
            if faults:
                raise faults.pop()
            return Suggestion(str(2 * self.number))

    with pytest.raises(LookupError):
        field_states(Doubling, {}, {"number": "7"})
    assert texts(field_states(Doubling, {}, {"number": "7"})) == {"number": "7", "twice": "14"}


def after_a_fill(id, fill, **edits):
    filling = Filling(fill.values, {}, fill.choice)
    return texts(field_states(catalogue.find(id), {}, edits, filling))


@pytest.mark.parametrize(
    ("id", "part", "key", "kept"),
    [
        ("snap-roll", "ship", "vehicle", {}),
        ("dogfight", "a", "a", {}),
        ("dogfight", "b", "b", {}),
        ("narrative-pool", "target", "target", {"build": "gunnery"}),
        ("narrative-pool", "roller:0:0", "attacker", {"build": "gunnery"}),
        ("narrative-pool", "roller:flying", "craft", {"build": "piloting"}),
        ("critical-hit", "ship", "vehicle", {}),
    ],
)
@pytest.mark.parametrize("chosen", ["x-wing", "yt-1300"])
def test_another_craft_replaces_all_of_a_saved_ship(id, part, key, kept, chosen):
    stock = Ship(
        name="Lucky Star",
        vehicle="yt-1300",
        crew=(Crew(name="Ana", agility=4, gunnery=1, piloting=4, strain=14),),
    )
    frame = stock.frame._replace(hull_threshold=33, armour=5, handling=2, silhouette=5)
    fills = every_fills("snap-roll")[0].parts[id](replace(stock, own_frame=frame), {})
    (fill,) = (each for each in fills if each.id == part)
    assert after_a_fill(id, fill) != texts(shown(id, kept | {key: "yt-1300"}))
    assert after_a_fill(id, fill, **{key: chosen}) == texts(shown(id, kept | {key: chosen}))


@CALCULATORS
@settings(max_examples=10)
@given(data=st.data())
def test_another_choice_replaces_all_the_figures_that_a_link_gave_the_last(calculator, data):
    for key, field in calculator.fields.items():
        if not isinstance(field, Choice) or not field.leads or field.fills_are_examples:
            continue
        first, second = (data.draw(st.sampled_from(field.options())) for _ in range(2))
        showing = {other: values[0] for other, values in field.when.items() if values}
        figures = [*field.defaults_for_others(first.value), *field.owns]
        link = {each: data.draw(plausible(calculator.fields[each])) for each in figures}
        after = field_states(calculator, link | showing | {key: first.id}, {key: second.id})
        assert texts(after) == texts(field_states(calculator, showing, {key: second.id}))


def test_a_character_outlasts_a_choice_that_came_before_them():
    edits = {"state": "wounded"}
    target = Filling({"defence": "normal", "defence_penalty": "3"}, edits)
    attack = catalogue.find("d6-attack")
    assert field_states(attack, {}, edits, target)["defence_penalty"].text == "3"
    later = {"state": "wounded_twice"}
    assert field_states(attack, {}, later, target)["defence_penalty"].text == "2"


def remark(id, **edits):
    return Entries.opened_with(catalogue.find(id), {}, edits).typed_against_a_choice()


def test_the_verdict_says_what_was_typed_and_stands_against_a_later_choice():
    assert remark("snap-roll", armour="5", vehicle="a-wing") == (
        "This keeps your own “Armour” (5), where “A-wing” would give 2."
    )
    assert remark("snap-roll", armour="5", handling="0", vehicle="a-wing") == (
        "This keeps your own “Armour” and “Handling”, whatever “A-wing” would give."
    )
    assert remark("snap-roll", vehicle="a-wing", armour="5") == ""
    assert remark("snap-roll", armour="2", vehicle="a-wing") == ""
    assert "“Difficulty”" in remark(
        "d6-grenade", distance="10", difficulty="4", weapon="thermal-detonator"
    )
