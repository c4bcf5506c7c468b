"""The fields that the Rhand calculators share."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Number, Option, Whole, Words, one_of, row_option
from rules_core.forms.form import Field, Form
from rules_core.forms.row_field import Rows
from rules_core.games.rhand.homebrew.rows import SEPARATOR, OwnRow
from rules_core.games.rhand.rules.attempts import (
    SPOTTING_NAMES,
    STEALTH,
    Quantities,
    is_for_watchers,
)
from rules_core.games.rhand.rules.feats import FEATS, Feat, name_key
from rules_core.games.rhand.rules.odds import (
    HIGHEST_LEVEL,
    MOST_DIVISORS,
    MOST_ROLLS,
    BaseOdds,
    Reading,
)
from rules_core.text import plain_characters, quoted, squashed

_READINGS: dict[Reading, str] = {"1-100": "1–100", "0-99": "00–99, one point easier"}
_FURTHEST = 100_000
_SMALLEST_QUANTITY = 0.01

PERCENTILE = Choice(
    "Percentile dice read", "1-100", options=one_of(_READINGS), fold="Rulings", remembered=True
)


def level_field(label: str, default: str) -> Whole:
    return Whole(label, default, high=HIGHEST_LEVEL)


def phases_field(label: str) -> Whole:
    return Whole(label, "1", low=1, high=MOST_ROLLS)


def hexes_field(default: str) -> Number:
    return Number("Range in hexes", default, low=1, high=_FURTHEST, units=("hexes", "hex"))


def speed_field() -> Number:
    return Number("Times Combat Speed", "1", high=100)


class OddsField(Field[BaseOdds]):
    def parse(self, text: str) -> BaseOdds:
        return BaseOdds.parse(plain_characters(text))


class Quantity(Form):
    name = Words("Quantity")
    value = Number("Its value", "1", high=_FURTHEST)

    def check(self) -> None:
        if self.value < _SMALLEST_QUANTITY and (self.value or squashed(self.name) != STEALTH):
            raise InputError("value", f"It divides, so the least is {_SMALLEST_QUANTITY}. Try 1.")


def quantities_field() -> Rows[Quantity]:
    return Rows(
        "Divided by",
        row=Quantity,
        noun="quantity",
        most=MOST_DIVISORS,
        row_separator="/",
        cell_separator="=",
    )


def quantities_for(
    odds: BaseOdds, given: Sequence[Quantity] | None, known: Collection[str] = ()
) -> Quantities:
    """Refuses a list that doesn't give just what these Base Odds divide by, beyond the `known`."""
    wanted = {key: name for key, name in odds.quantities.items() if key not in known}
    values: dict[str, float] = {}
    for quantity in given or ():
        key = squashed(quantity.name)
        if key in values or key not in wanted:
            fault = "is given twice" if key in values else "is not needed here"
            raise InputError("quantities", f"{quoted(quantity.name)} {fault}. Remove it.")
        values[key] = quantity.value
    for key, name in wanted.items():
        if key not in values:
            raise InputError(
                "quantities", f"Add the quantity {quoted(name)}, with a value such as 2."
            )
    return values


def feat_options() -> list[Option[Feat]]:
    skills: dict[str, list[Feat]] = {}
    for feat in FEATS:
        skills.setdefault(name_key(feat.skill), []).append(feat)
    return [row_option(feat, feats[0].skill) for feats in skills.values() for feat in feats]


def watcher_options() -> list[Option[Feat]]:
    return [
        option
        for option in feat_options()
        if is_for_watchers(option.value.skill, option.value.typed_odds)
    ]


@dataclass(eq=False, repr=False, kw_only=True)
class FeatField(Choice[Feat]):
    """A row picker. Its value is a row's id, or the whole of a reader's own row."""

    for_watchers: bool = False

    longest: ClassVar[int] = 5_000

    def parse(self, text: str) -> Feat:
        if SEPARATOR in text:
            return OwnRow.from_link(text).as_feat()
        return FEATS[text] if text in FEATS.by_id and not self.for_watchers else super().parse(text)

    @property
    def leads(self) -> bool:
        return True

    def as_source(self, text: str) -> str:
        return ""

    def defaults_for_others(self, value: Feat) -> Mapping[str, str]:
        return fills_of(value, for_watchers=self.for_watchers)

    def echo(self, value: Feat) -> str:
        odds = f"Base Odds {value.base_odds}" if value.base_odds else "no Base Odds"
        return f"{'Homebrew: ' if value.status == 'homebrew' else ''}{value.skill}, {odds}."


def fills_of(feat: Feat, *, for_watchers: bool) -> dict[str, str]:
    """What picking a row puts in the other fields."""
    if feat.base_odds is None:
        return {"quantities": ""}
    known = SPOTTING_NAMES if for_watchers else ()
    names = (name for key, name in feat.base_odds.quantities.items() if key not in known)
    quantities = {"quantities": "/".join(f"{name}=1" for name in names)}
    return quantities if for_watchers else quantities | {"base_odds": feat.base_odds.typed}


def odds_of(feat: Feat) -> BaseOdds:
    if feat.base_odds is None:
        raise InputError(
            "feat",
            f"{quoted(feat.name)} describes a capability, with nothing to roll. "
            "Pick a row that has Base Odds.",
        )
    return feat.base_odds


@dataclass(eq=False, repr=False, kw_only=True)
class Lines(Field[str]):
    """Text that may run over several lines. Whoever uses it checks its length."""

    height: int

    def read(self, text: str) -> str:
        return text
