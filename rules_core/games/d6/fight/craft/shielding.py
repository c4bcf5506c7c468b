"""Raising shields: which arcs they cover, and the roll."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.errors import InputError
from rules_core.fights.questions import Answer, Question
from rules_core.forms.form import Form
from rules_core.games.d6.fight.acting import an_action
from rules_core.games.d6.fight.craft.stations import shields_roll
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import reaching, succeeds
from rules_core.games.d6.forms.fields import AnyCodeField
from rules_core.games.d6.rules.codes import Code, short_form
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.guns import ARCS, Arc
from rules_core.games.d6.rules.craft.shields import Shares, can_share, even_shares, shields_need
from rules_core.text import listed

_OPPOSITE: dict[Arc, Arc] = {"front": "back", "back": "front", "left": "right", "right": "left"}


class ShieldShares(Form):
    front = AnyCodeField("Front", "0D")
    back = AnyCodeField("Back", "0D")
    left = AnyCodeField("Left", "0D")
    right = AnyCodeField("Right", "0D")

    @property
    def shares(self) -> Shares:
        return {arc: getattr(self, arc) for arc in ARCS if any(getattr(self, arc))}

    def require_within(self, shields: Code) -> None:
        if not can_share(shields, self.shares):
            text = (
                f"The shields have only {short_form(shields)} to share, and a die can't be split "
                "into pips."
            )
            raise InputError(next(iter(self.shares)), text)


def in_words(shares: Shares) -> str:
    return listed(f"{short_form(share)} {arc}" for arc, share in shares.items())


def can_improve(unit: Unit) -> bool:
    """Whether raising them could put more between it and the enemy."""
    here = unit.vessel.raised.get(unit.facing, Code(0))
    return not unit.vessel.frozen and unit.vessel.shields.in_pips > here.in_pips


def _usual_shares(unit: Unit) -> Iterator[Shares]:
    arcs = list(dict.fromkeys([unit.facing, _OPPOSITE[unit.facing], *ARCS]))
    for count in range(1, len(arcs) + 1):
        if all(map(any, shares := even_shares(unit.vessel.shields, count))):
            yield dict(zip(arcs, shares, strict=False))


def _own_shares(referee: Referee, unit: Unit) -> Shares:
    class Limited(ShieldShares):
        def check(self) -> None:
            if not self.shares:
                raise InputError(unit.facing, "Put shields in at least one arc.")
            self.require_within(unit.vessel.shields)

    title = f"Share {short_form(unit.vessel.shields)} of shields among the arcs"
    return referee.asker.fill_in(f"shares:{unit.id}", title, Limited).shares


def _choose_shares(referee: Referee, unit: Unit, who: Fighter) -> Shares:
    usual, dice = list(_usual_shares(unit)), shields_roll(unit, who).dice
    if len(usual) == 1:
        return usual[0]

    def odds(shares: Shares) -> str:
        needed = shields_need(len(shares)).number
        return f"Needs {needed}, and {reaching(needed)(referee.totals(dice or 0))}."

    answers: list[Answer[Shares | None]] = [
        *(Answer(str(len(each)), in_words(each), each, partial(odds, each)) for each in usual),
        Answer("own", "Share them another way…", None, style="minor"),
    ]
    question = Question(f"arcs:{unit.id}", f"Where do {unit.name}'s shields go?", answers)
    return referee.choose(question) or _own_shares(referee, unit)


def raise_shields(referee: Referee, unit: Unit, who: Fighter, *, is_turn: bool) -> None:
    with an_action(referee, who, is_turn=is_turn) as ready:
        shares = _choose_shares(referee, unit, ready)
        needed, dice = shields_need(len(shares)).number, partial(shields_roll, unit)
        is_made = succeeds(referee, "shields", who, "to raise shields", dice, needed)
    if not is_made:
        referee.say(
            f"The roll needed {needed}, so the shields stay as they were.", "d6/raising-shields"
        )
        referee.tell(f"{who.name} fails to raise the shields.", "fails", who.id)
        return
    referee.change_craft(unit, vessel=replace(referee.craft(unit.id).vessel, raised=shares))
    text = f"{unit.name}'s shields are up: {in_words(shares)}."
    referee.say(text, "d6/raising-shields", "d6/how-long-shields-hold")
    referee.tell(text, "shields", who.id, unit.id)
