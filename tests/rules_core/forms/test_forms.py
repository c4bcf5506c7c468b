import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import InputError, calculate
from rules_core.forms.fields import Choice, Number, Switch, Whole, Words, one_of
from rules_core.forms.form import Form
from rules_core.forms.row_field import Rows


class Guest(Form):
    name = Words("Name")
    age = Whole("Age", "30", high=120)


class Party(Form):
    size = Choice(
        "Size",
        "very-small",
        options=one_of({"very-small": "Tiny", "large": "Large"}),
        fills=lambda size: {"hours": "6"} if size == "large" else {},
    )
    hours = Number("Hours", "2", high=10_000)
    loud = Switch("Loud", "no")
    guests = Rows("Guests", "A@1", row=Guest, noun="guest", most=3)


def test_blank_inputs_take_a_choices_suggestion_and_then_the_default():
    assert Party({"hours": " "}).hours == 2
    assert Party({"size": "large"}).hours == 6
    assert Party({"size": "large", "hours": "1,5"}).hours == 1.5


@pytest.mark.parametrize("text", ["very-small", " Very Small ", "VERYSMALL", "tiny"])
def test_a_choice_ignores_case_and_spaces(text):
    assert Party({"size": text}).size == "very-small"


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("size", "huge", "Try very-small or large"),
        ("hours", "nan", "not a number"),
        ("hours", "1,000", "read two ways"),
        ("hours", "10001", "This must be at most 10,000"),
        ("hours", "9" * 5000, "too long"),
        ("loud", "maybe", "Try yes or no"),
        ("guests", "A,B,C,D", "The limit is 3"),
        ("guests", "A@1@2", "Guest 1 has too many parts"),
        ("guests", ",", "Add at least one guest"),
        ("colour", "red", "There is no input “colour”"),
    ],
)
def test_a_refusal_names_its_field_and_cause(key, text, message):
    with pytest.raises(InputError, match=message) as refusal:
        Party({key: text})
    assert refusal.value.field == key


def test_a_refusal_in_a_row_points_at_the_cell():
    with pytest.raises(InputError, match="Guest 2: “old” is not a whole number") as refusal:
        Party({"guests": "A@1,B@old"})
    assert (refusal.value.field, refusal.value.within) == ("guests", (1, "age"))


@given(st.lists(st.text("ab%,@240C ", max_size=8).map(str.strip), min_size=1, max_size=3))
def test_any_text_survives_a_trip_through_rows(names):
    text = Party.guests.join([{"name": name} for name in names])
    assert [guest.name for guest in Party({"guests": text}).guests] == names


def test_an_unknown_calculator_is_refused_as_the_id():
    with pytest.raises(InputError, match="d6-roll") as refusal:
        calculate("d20-roll", {})
    assert pickle.loads(pickle.dumps(refusal.value)).field == "id"
