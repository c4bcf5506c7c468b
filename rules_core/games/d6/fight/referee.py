"""Rolls the dice for one step of a fight, and keeps the account of it."""

from collections.abc import Sequence

from rules_core.fights.log import Account, Die
from rules_core.games.d6.fight.events import Rulings
from rules_core.games.d6.rules.codes import Dice
from rules_core.games.d6.rules.narrator import Narrator
from rules_core.games.d6.rules.rolls import Throw
from rules_core.probability import RandomSource


class Referee(Account, Narrator):
    def __init__(self, random: RandomSource, rulings: Rulings) -> None:
        Account.__init__(self)
        Narrator.__init__(self, random, rulings.wild)
        self.rulings = rulings

    def show(self, what: str, dice: Dice, fell: Throw, rules: Sequence[str]) -> None:
        if isinstance(dice, int):
            self.say(f"{what}: {dice}, as rolled at the table.", *rules)
            return
        notable = "d6/wild-die" if fell.dropped or len(fell.wild) > 1 else ""
        lone = "d6/lone-wild-die" if fell.dropped and not fell.plain else ""
        self.say(f"{what}: {dice} comes to {fell.total}.", *rules, notable, lone, dice=_faces(fell))


def _faces(fell: Throw) -> tuple[Die, ...]:
    lost = fell.plain.index(max(fell.plain)) if fell.dropped and fell.plain else None
    wild = (Die("wild-dropped" if fell.dropped else "wild", str(face)) for face in fell.wild)
    plain = (
        Die("plain-dropped" if at == lost else "plain", str(face))
        for at, face in enumerate(fell.plain)
    )
    return (*wild, *plain)
