"""For tests of D6 calculators: asking them, and a second opinion from icepool."""

import icepool
import pytest

from rules_core import InputError
from rules_core.forms import catalogue
from rules_core.forms.report import Grid, Note, Offer
from tests.support.dice import Scripted
from tests.support.rolls import assert_rolls_agree

RESULTS = ("none", "stunned", "wounded", "incapacitated", "mortally_wounded", "killed")
EXPLODING = icepool.d6.explode(depth=15)


def plain(dice, pips=0):
    return dice @ icepool.d6 + pips


def wild(dice, pips=0):
    """With a Wild Die whose 1 counts."""
    return plain(dice - 1, pips) + EXPLODING


def chance(event):
    return float(event.probability(True))


def on_chart(margin):
    """The damage chart, typed from the book."""
    return RESULTS[sum(margin >= lowest for lowest in (1, 4, 9, 13, 16))]


class Asked:
    """A question to a calculator, with its inputs given as keywords."""

    def __init__(self, id, /, **inputs):
        self.question = catalogue.find(id)({key: str(value) for key, value in inputs.items()})
        self.figures = {name: float(value) for name, value in self.question.figures().items()}
        self.report = self.question.report()

    def __getitem__(self, name):
        return self.figures[name]

    def _blocks(self, kind):
        return [block for block in self.report.blocks if isinstance(block, kind)]

    @property
    def notes(self):
        return " ".join(note.text for note in self._blocks(Note))

    @property
    def offers(self):
        return [dict(offer.inputs) for offer in self._blocks(Offer)]

    def grid(self, title):
        return next((grid for grid in self._blocks(Grid) if grid.title.startswith(title)), None)

    def rolled(self, *faces):
        """Each roll takes its Wild Die first. Every face given must be used."""
        dice = Scripted(*faces)
        outcome = self.question.roll(dice)
        assert not dice.numbers
        return outcome

    def assert_rolls_agree(self, rolls=1500):
        assert_rolls_agree(self.question, rolls)


def refusal(id, /, **inputs):
    with pytest.raises(InputError) as refused:
        Asked(id, **inputs)
    return refused.value.field, refused.value.message
