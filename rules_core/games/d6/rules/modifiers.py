"""What makes an attack harder or easier: circumstances, cover and the target's posture."""

from typing import Literal

from rules_core.games.d6.rules.difficulty import Range
from rules_core.games.d6.rules.rolls import sides
from rules_core.probability import Distribution
from rules_core.probability.dice import sum_of
from rules_core.tables import Row, Table, row_type
from rules_core.text import signed

CircumstanceKind = Literal["gravity", "sight", "smoke", "light", "solid"]


def signed_dice(dice: int) -> str:
    return f"{signed(dice)}D" if dice else "None"


def modifier_totals(dice: int) -> Distribution:
    """What this many dice add to a difficulty. They have no Wild Die, and may be negative."""
    rolled = sum_of(abs(dice), sides())
    return -rolled if dice < 0 else rolled


@row_type
class DiceModifier(Row):
    """A row that adds some dice, or takes them away."""

    dice: int

    @property
    def modifier(self) -> str:
        return signed_dice(self.dice)


@row_type
class Circumstance(Row):
    kind: CircumstanceKind
    dice: int

    @property
    def modifier(self) -> str:
        return signed_dice(self.dice)


@row_type
class Posture(Row):
    near: int
    far: int

    def dice_at(self, reach: Range) -> int:
        """The dice that it adds to the difficulty of an attack from that range."""
        return self.far if reach.far else self.near

    @property
    def when_near(self) -> str:
        return signed_dice(self.near)

    @property
    def when_far(self) -> str:
        return signed_dice(self.far)


CIRCUMSTANCES = Table(
    "d6/circumstances",
    Circumstance,
    title="Modifiers for all attacks",
    shown_on="d6/attacks",
    columns={"name": "Circumstance", "modifier": "Added to the difficulty"},
)
COVER = Table(
    "d6/cover",
    Circumstance,
    title="Cover",
    shown_on="d6/attacks",
    columns={"name": "Cover", "modifier": "Added to the difficulty"},
)
POSTURES = Table(
    "d6/postures",
    Posture,
    title="Difficulty of hitting a low target",
    shown_on="d6/attacks",
    columns={
        "name": "Target",
        "when_near": "At point-blank or short range",
        "when_far": "At medium or long range",
    },
)
