"""Text for any declared field: what a reader might mean, and what nobody would."""

from hypothesis import strategies as st

from rules_core.forms.fields import Choice, Number, Switch, Whole
from rules_core.forms.row_field import Rows
from rules_core.games.d6.forms.fields import DieCodeField, DifficultyField

MARKUP = '<x-typed a="1">&amp;'
NASTY = [
    *(MARKUP, "{0}", "%", "%s", "\\", "'", "\x00", "\ud800", "\n", "@", ",", ",@,", "/0", "1/0"),
    *("0", "-1", "+", "-", ".", "1e999", "nan", "inf", "0x10", "1_0", "٣", "²", "½", "9" * 5000),
    *("D", "0D", "1D-999", "100D+999", "STR+", "STR+-1", "99999y", "0.0000001", "__class__"),
]


def plausible(field):
    """Mostly within the field's limits, so that it reaches the rules."""
    if isinstance(field, Choice):
        return st.sampled_from([option.id for option in field.options()])
    if isinstance(field, Switch):
        return st.sampled_from(["yes", "no"])
    if isinstance(field, Whole | Number):
        return st.integers(field.low, min(field.high, field.low + 25)).map(str)
    if isinstance(field, DieCodeField):
        codes = st.builds("{}D{:+}".format, st.integers(1, 9), st.integers(-3, 2))
        return st.one_of(codes, codes, st.integers(-2, 40).map(str))
    if isinstance(field, DifficultyField):
        return st.integers(0, 40).map(str) | st.sampled_from(["Very Easy", "Heroic"])
    if isinstance(field, Rows):
        return st.lists(some_inputs(field.row), min_size=1, max_size=3).map(field.join)
    return st.sampled_from([field.default, "", "1", "25", MARKUP])


def some_inputs(form, most=6):
    keys = st.lists(st.sampled_from(list(form.fields)), max_size=most, unique=True)
    return keys.flatmap(
        lambda chosen: st.fixed_dictionaries({key: plausible(form.fields[key]) for key in chosen})
    )
