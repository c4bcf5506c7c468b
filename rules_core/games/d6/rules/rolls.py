"""What a code comes to, with the Wild Die and Character Points: exactly, or by one throw."""

from functools import lru_cache, reduce
from typing import Literal, NamedTuple, TypeVar

from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.probability import Distribution, RandomSource
from rules_core.probability.dice import plus_exploding_die, sum_of, sum_without_highest
from rules_core.tables.rulebook import rule

Wild = Literal["add", "drop", "off"]
"""What a first throw of 1 on the Wild Die does: it counts, it drops two dice, or there is none."""

D = TypeVar("D", Code, Dice)


def sides() -> int:
    return rule("d6/wild-die").numbers["top_face"]


def action_penalty(actions: int) -> int:
    """The dice that each of this many actions loses."""
    return (actions - 1) * rule("d6/multiple-actions").numbers["penalty"]


def penalised(dice: Dice, lost: int) -> Dice | None:
    """`None` when too little is left to roll. A total takes no penalty."""
    if isinstance(dice, int):
        return dice
    left = dice.less_dice(lost)
    return left if left.can_be_rolled else None


def joined(dice: D, *added: Code) -> D:
    """Codes that add up are rolled as one. A total that was already rolled includes them."""
    return dice if isinstance(dice, int) else reduce(Code.plus, added, dice)


def with_force_point(dice: D) -> D:
    """For one of the character's own codes. A total stays as it was rolled."""
    if isinstance(dice, int):
        return dice
    times = rule("d6/force-points").numbers["multiplier"]
    return Code(dice.dice * times, dice.pips * times)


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
