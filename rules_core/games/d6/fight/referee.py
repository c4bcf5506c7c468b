"""Rolls the dice for one step of a fight, and keeps the account of it."""

from collections.abc import Sequence

from rules_core.fights.log import Account, Die
from rules_core.games.d6.fight.events import Rulings
from rules_core.games.d6.fight.state import Penalty
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.modifiers import signed_dice
from rules_core.games.d6.rules.rolls import Throw, Wild, penalised, throw
from rules_core.probability import RandomSource
from rules_core.text import listed


class Referee(Account):
    def __init__(self, random: RandomSource, rulings: Rulings) -> None:
        super().__init__()
        self.random = random
        self.rulings = rulings

    def roll(self, what: str, dice: Dice, *rules: str, wild: Wild | None = None) -> int:
        if isinstance(dice, int):
            self.say(f"{what}: {dice}, as rolled at the table.", *rules)
            return dice
        fell = throw(dice, wild or self.rulings.wild, self.random)
        notable = "d6/wild-die" if fell.dropped or len(fell.wild) > 1 else ""
        lone = "d6/lone-wild-die" if fell.dropped and not fell.plain else ""
        self.say(f"{what}: {dice} comes to {fell.total}.", *rules, notable, lone, dice=_faces(fell))
        return fell.total

    def roll_plain(self, what: str, dice: int, typed: int | None, *rules: str) -> int:
        """For what is no skill, damage or resistance roll, and so has no Wild Die."""
        return self.roll(what, Code(dice) if typed is None else typed, *rules, wild="off")

    def roll_skill(self, what: str, dice: Dice, penalties: Sequence[Penalty]) -> int | None:
        """`None` when too few dice are left."""
        if isinstance(dice, int) or not penalties:
            return self.roll(what, dice)
        what = f"{what} {dice}, {penalties_in_words(penalties)}"
        rules = [penalty.rule for penalty in penalties]
        if "d6/stunned" in rules and sum(penalty.dice for penalty in penalties) > 1:
            rules.append("d6/penalties-add-up")
        left = penalised(dice, sum(penalty.dice for penalty in penalties))
        if left is None:
            self.say(f"{what}: too few dice are left to roll.", *rules, "d6/too-few-dice")
            return None
        return self.roll(what, left, *rules)


def penalties_in_words(penalties: Sequence[Penalty]) -> str:
    return listed(f"{signed_dice(-penalty.dice)} ({penalty.cause})" for penalty in penalties)


def _faces(fell: Throw) -> tuple[Die, ...]:
    lost = fell.plain.index(max(fell.plain)) if fell.dropped and fell.plain else None
    wild = (Die("wild-dropped" if fell.dropped else "wild", str(face)) for face in fell.wild)
    plain = (
        Die("plain-dropped" if at == lost else "plain", str(face))
        for at, face in enumerate(fell.plain)
    )
    return (*wild, *plain)
