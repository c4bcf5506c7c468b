"""One try at a task, against a difficulty or against other people's rolls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import count, pairwise
from math import inf, prod
from operator import and_, or_
from typing import NamedTuple

from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.difficulty import BANDS, Difficulty
from rules_core.games.d6.rules.narrator import Narrator
from rules_core.games.d6.rules.rolls import Cause, Roll, Wild, totals
from rules_core.games.d6.rules.tasks import MarginChart, Modifier, Rung, SkillTask
from rules_core.probability import IMPOSSIBLE, Chance, Distribution
from rules_core.tables import Span
from rules_core.tables.rulebook import rule
from rules_core.text import uncapitalised


class Applied(NamedTuple):
    """The modifiers that apply. One that counts twice is there twice."""

    modifiers: tuple[Modifier, ...] = ()

    @property
    def to_total(self) -> int:
        return sum(each.roll + each.detecting for each in self.modifiers)

    @property
    def to_difficulty(self) -> int:
        return sum(each.difficulty for each in self.modifiers)

    @property
    def bands(self) -> int:
        return sum(each.bands for each in self.modifiers)

    @property
    def causes(self) -> list[Cause]:
        with_dice = (each for each in self.modifiers if each.dice)
        return [
            Cause(each.id, uncapitalised(each.name), "", each.dice or Code(0)) for each in with_dice
        ]


def rushed(skill: Code) -> Code:
    return Code.from_pips(skill.in_pips // rule("d6/rushing").numbers["divisor"])


def highest(rolls: Sequence[Distribution]) -> Distribution:
    """The best of several independent totals."""
    if len(rolls) == 1:
        return rolls[0]
    low = max(each.low for each in rolls)
    length = max(each.high for each in rolls) - low + 1
    above = zip(*(each.tails(low + 1, length) for each in rolls), strict=True)
    none_above = [prod(1 - chance for chance in chances) for chances in above]
    weights = [max(0.0, now - before) for before, now in pairwise([0.0, *none_above])]
    return Distribution(low, weights, most=max(each.most for each in rolls))


class Foreseen(NamedTuple):
    """A roll that the gamemaster has prepared, for whoever comes to make it."""

    name: str
    skill: str
    against: Difficulty | tuple[Dice, ...]
    task: SkillTask | None


class Thrown(NamedTuple):
    """How an attempt came out with real dice. The totals are before any modifier."""

    total: int
    against: int
    margin: int


@dataclass(frozen=True)
class Attempt:
    own: Roll
    """Before the modifiers' dice."""
    against: Difficulty | tuple[Dice, ...]
    """A difficulty, or the dice of each opponent. One total faces them all."""
    wild: Wild
    rung: Rung | None = None
    applied: Applied = field(default_factory=Applied)
    harder: int = 0
    """Whatever else the gamemaster adds to the difficulty."""

    @cached_property
    def roll(self) -> Roll:
        return self.own.plus(*self.applied.causes)

    @property
    def opposed(self) -> bool:
        return not isinstance(self.against, Difficulty)

    @property
    def needs(self) -> int:
        """The margin that succeeds."""
        return self.rung.needs if self.rung else 0

    @property
    def added(self) -> int:
        """What is added to the difficulty, or to the opposing total."""
        return self.applied.to_difficulty + self.harder

    @cached_property
    def base(self) -> Difficulty | None:
        """The difficulty after any change of band, which an opposed roll doesn't have."""
        if not isinstance(self.against, Difficulty):
            return None
        return self.against.shifted(self.applied.bands)

    @property
    def difficulty(self) -> int | None:
        """The number to reach, unless dice have yet to decide it."""
        return None if self.base is None else self.base.number + self.added

    @cached_property
    def totals(self) -> Distribution | None:
        rolled = self.roll.totals(self.wild)
        return None if rolled is None else rolled + self.applied.to_total

    @cached_property
    def to_beat(self) -> Distribution:
        """The difficulty, or the best of the opposing totals."""
        if isinstance(self.against, Difficulty):
            return Distribution.always(self.difficulty or 0)
        return highest([totals(dice, self.wild) for dice in self.against]) + self.added

    def margins(self, spans: Iterable[Span]) -> list[Chance]:
        """The chance of a margin in each span. Too few dice to roll get none of them."""
        if self.totals is None:
            return [IMPOSSIBLE for _ in spans]
        return self.totals.margins_between(self.to_beat, spans)

    def on(self, chart: MarginChart) -> list[Chance]:
        return self.margins(span for _, span in chart.spans)

    @cached_property
    def success(self) -> Chance:
        return IMPOSSIBLE if self.totals is None else self.totals.beats(self.to_beat, self.needs)

    @property
    def alarm(self) -> Span:
        """The margins at which a computer notices: a total under a share of the difficulty."""
        difficulty, share = self.difficulty or 0, rule("d6/alarms").numbers["divisor"]
        return Span(-inf, (difficulty - 1) // share - difficulty)

    @property
    def readings(self) -> dict[str, Span]:
        """The margins over detecting at which sensors learn more."""
        if not (self.rung and self.rung.identify):
            return {}
        gap = BANDS[self.rung.identify].start - BANDS[self.rung.band].start
        gap += sum(each.detecting + each.identifying for each in self.applied.modifiers)
        more = rule("d6/transponders").numbers["margin"]
        return {"identified": Span(max(0, gap), inf), "transponder": Span(max(0, gap + more), inf)}

    def margin_of(self, total: int, against: int) -> int:
        return total + self.applied.to_total - against - self.added

    @property
    def settled(self) -> Thrown | None:
        """How it came out, if nothing is left to roll."""
        total = self.roll.known_total
        others = [self.base.number] if self.base else self.against
        known = [each for each in others if isinstance(each, int)]
        if total is None or len(known) < len(others):
            return None
        return Thrown(total, max(known), self.margin_of(total, max(known)))

    def faced(self, narrator: Narrator, called: Iterable[str]) -> int:
        """The difficulty, or the best of the opponents' real rolls, each told as it is `called`."""
        if isinstance(self.against, Difficulty):
            return self.base.number if self.base else 0
        return max(map(narrator.roll, called, self.against))

    def throw(self, narrator: Narrator, opponent: str = "Their roll") -> Thrown | None:
        """One try with real dice, or `None` when there are too few to roll."""
        if (total := narrator.make(self.roll)) is None:
            return None
        several = not isinstance(self.against, Difficulty) and len(self.against) > 1
        against = self.faced(narrator, (f"Opponent {n}" if several else opponent for n in count(1)))
        return Thrown(total, against, self.margin_of(total, against))


class Together(NamedTuple):
    """The chances of a group who each make the same attempt."""

    all: Chance
    any: Chance

    @staticmethod
    def of(attempts: Sequence[Attempt]) -> "Together":
        """The opponents roll once, so the attempts are independent only given their best total."""
        other, every, some = attempts[0].to_beat, [], []
        for total, _ in other:
            each = [
                it.totals.at_least(total + it.needs) if it.totals else IMPOSSIBLE for it in attempts
            ]
            every.append((other.between(total, total), reduce(and_, each)))
            some.append((other.between(total, total), reduce(or_, each)))
        return Together(Chance.across(every), Chance.across(some))
