"""A roll: the dice to pick up and why, and what they come to, exactly or by one throw."""

from functools import lru_cache, reduce
from typing import Literal, NamedTuple, TypeVar

from rules_core.games.d6.rules.codes import Code, Dice, as_bonus, short_form
from rules_core.probability import IMPOSSIBLE, Chance, Distribution, RandomSource
from rules_core.probability.dice import plus_exploding_die, sum_of, sum_without_highest
from rules_core.tables.rulebook import rule
from rules_core.text import capitalised, listed

Wild = Literal["add", "drop", "off"]
"""What a first throw of 1 on the Wild Die does: it counts, it drops two dice, or there is none."""

D = TypeVar("D", Code, Dice)


def sides() -> int:
    return rule("d6/wild-die").numbers["top_face"]


def action_penalty(actions: int) -> int:
    """The dice that each of this many actions loses."""
    return (actions - 1) * rule("d6/multiple-actions").numbers["penalty"]


def totals(dice: Dice, wild: Wild, character_points: int = 0) -> Distribution:
    if isinstance(dice, int):
        return _totals(0, "off", character_points, sides()) + dice
    return _totals(dice.dice, wild, character_points, sides()) + dice.pips


@lru_cache(maxsize=256)
def _totals(dice: int, wild: Wild, bought: int, faces: int) -> Distribution:
    if bought:
        return plus_exploding_die(_totals(dice, wild, bought - 1, faces), faces)
    if wild == "off" or not dice:
        return sum_of(dice, faces)
    others = sum_of(dice - 1, faces)
    if wild == "add":
        return plus_exploding_die(others, faces)
    # The first throw is a 1, a face in between, or the top face with more to come.
    return Distribution.mixture(
        [
            (1 / faces, sum_without_highest(dice - 1, faces)),
            ((faces - 2) / faces, others + sum_of(1, faces - 2) + 1),
            (1 / faces, _totals(dice, "add", 0, faces) + faces),
        ]
    )


class Throw(NamedTuple):
    """Dice as they fell. `wild` and `bought` include each throw of a die that exploded."""

    plain: tuple[int, ...]
    wild: tuple[int, ...]
    bought: tuple[int, ...]
    pips: int
    dropped: bool
    """The Wild Die and the highest plain die were taken away."""

    @property
    def total(self) -> int:
        lost = sum(self.wild) + max(self.plain, default=0) if self.dropped else 0
        return sum(self.plain) + sum(self.wild) + sum(self.bought) + self.pips - lost


def throw(dice: Dice, wild: Wild, random: RandomSource, character_points: int = 0) -> Throw:
    code = Code(0, dice) if isinstance(dice, int) else dice
    faces = sides()
    has_wild = wild != "off" and code.dice > 0
    wild_throws = _exploding(faces, random) if has_wild else ()
    plain_dice = code.dice - 1 if has_wild else code.dice
    return Throw(
        plain=tuple(random.randint(1, faces) for _ in range(plain_dice)),
        wild=wild_throws,
        bought=tuple(face for _ in range(character_points) for face in _exploding(faces, random)),
        pips=code.pips,
        dropped=wild == "drop" and wild_throws == (1,),
    )


def _exploding(faces: int, random: RandomSource) -> tuple[int, ...]:
    throws = [random.randint(1, faces)]
    while throws[-1] == faces:
        throws.append(random.randint(1, faces))
    return tuple(throws)


class Cause(NamedTuple):
    """One thing that changes a roll."""

    id: str
    name: str
    """As it stands after its dice: the `aiming` of `+1D (aiming)`."""
    rule: str
    code: Code = Code(0)
    """What it adds. A penalty's dice are negative."""
    bars: bool = False
    """The roll can't be made at all."""

    def __str__(self) -> str:
        return f"{as_bonus(self.code)} ({self.name})"


class Roll(NamedTuple):
    """A base and the causes that change it. What is shown, worked out and thrown is all this."""

    name: str
    base: Dice
    """A total that was already rolled stands as it is, whatever the causes."""
    causes: tuple[Cause, ...] = ()
    points: int = 0
    """The Character Points spent on it."""
    special: bool = False
    """It may take the larger number of Character Points."""

    def plus(self, *causes: Cause) -> "Roll":
        """The roll, with those of the causes that change anything."""
        kept = (cause for cause in causes if cause.bars or any(cause.code))
        return self._replace(causes=(*self.causes, *kept))

    def spending(self, points: int) -> "Roll":
        return self._replace(points=points)

    def has(self, id: str) -> bool:
        return any(cause.id == id for cause in self.causes)

    @property
    def barred_by(self) -> Cause | None:
        return next((cause for cause in self.causes if cause.bars), None)

    @property
    def left(self) -> Code:
        """What it all adds up to, even if that is too little to roll. A total is all pips."""
        if isinstance(self.base, int):
            return Code(0, self.base)
        return reduce(Code.plus, (cause.code for cause in self.causes), self.base)

    @property
    def dice(self) -> Dice | None:
        """The dice to pick up, or `None` if it can't be rolled."""
        if self.barred_by:
            return None
        if isinstance(self.base, int):
            return self.base
        return left if (left := self.left).can_be_rolled else None

    @property
    def however_few(self) -> Dice:
        """The dice of a roll that is made even with less than one, as that to resist damage is."""
        return self.base if isinstance(self.base, int) else self.left

    @property
    def known_total(self) -> int | None:
        """The total, if nothing is left to roll."""
        return dice if isinstance(dice := self.dice, int) and not self.points else None

    @property
    def most_points(self) -> int:
        return rule("d6/character-points").numbers["most_special" if self.special else "most"]

    def totals(self, wild: Wild) -> Distribution | None:
        return None if (dice := self.dice) is None else totals(dice, wild, self.points)

    def totals_anyway(self, wild: Wild) -> Distribution:
        return totals(self.however_few, wild, self.points)

    def chance(self, needed: int, wild: Wild) -> Chance:
        rolled = self.totals(wild)
        return IMPOSSIBLE if rolled is None else rolled.at_least(needed)

    @property
    def rules(self) -> list[str]:
        """Those that its dice lean on."""
        cited = [cause.rule for cause in self.causes if cause.rule]
        lost = sum(min(cause.code.dice, 0) for cause in self.causes)
        return [*cited, "d6/penalties-add-up"] if self.has("stunned") and lost < -1 else cited

    @property
    def working(self) -> str:
        """Where the dice come from: `Blaster 4D, with +1D (aiming) and −1D (wounded)`."""
        if isinstance(self.base, int):
            return f"{self.name} {self.base}"
        changes = listed(str(cause) for cause in self.causes if not cause.bars)
        return f"{self.name} {short_form(self.base)}" + (f", with {changes}" if changes else "")

    @property
    def told(self) -> str:
        """The working as a sentence, which ends with what is rolled, or with why nothing is."""
        working = capitalised(self.working)
        if bar := self.barred_by:
            return f"{working} is not rolled, since someone who is {bar.name} can't act."
        if isinstance(self.base, int):
            causes = listed(cause.name for cause in self.causes)
            return f"{working} is already rolled{f', so it allows for {causes}' if causes else ''}."
        subject = f"{working}," if self.causes else working
        if self.dice is None:
            return f"{subject} leaves too few dice to roll."
        if not self.causes:
            return f"{working} is rolled as it stands."
        verb = "leaves" if self.left.in_pips < self.base.in_pips else "makes"
        return f"{subject} {verb} {self.dice}."

    def __str__(self) -> str:
        return "too few dice" if self.dice is None else str(self.dice)
