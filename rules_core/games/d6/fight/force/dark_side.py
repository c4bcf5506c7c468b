"""Earning a Dark Side Point in a fight, and calling on the dark side."""

from dataclasses import replace
from functools import partial

from rules_core.fights.questions import BACK, Answer, Question
from rules_core.games.d6.fight.acting import GOES_ON, Outcome, an_action
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, plain, reaching
from rules_core.games.d6.rules.combat.dice import best_roll
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.effects import DARK_FORCE_POINT
from rules_core.games.d6.rules.force.dark_side import (
    CALLED_WITH,
    calling_difficulty,
    turning_chance,
    turning_dice,
    warning,
    with_a_point,
)
from rules_core.games.d6.rules.force.using import is_sensitive
from rules_core.games.d6.rules.rolls import Roll
from rules_core.tables.rulebook import rule
from rules_core.text import counted

_MOST_EARLIER = 5


def earn(referee: Referee, who: Fighter, points: int = 1) -> None:
    """Each point has its roll, unless the result is already certain."""
    for _ in range(points):
        before = referee.now(who)
        held = before.dark_side_points + 1
        risk, total = turning_chance(held), held
        if risk.can_happen and risk.can_fail and not before.has_turned:
            note = f"{who.name} turns on less than {held}, which is {risk} of the time."
            total = plain(
                referee, who, "against the dark side", turning_dice().dice, note, "d6/turning"
            )
        now = referee.put(with_a_point(before, total))
        referee.say(
            f"{who.name} now has {counted(held, 'Dark Side Point')}.", "d6/dark-side-points"
        )
        referee.tell(f"{who.name} earns a Dark Side Point.", "dark-side-point", who.id)
        if now.has_turned and not before.has_turned:
            referee.tell(f"{who.name} turns to the dark side.", "turns", who.id)


def _calling(who: Fighter) -> Roll:
    return best_roll(who, *(name for name in CALLED_WITH if name in (*who.skills, "perception")))


def call(referee: Referee, who: Fighter) -> Outcome:
    earlier = 0

    def needs(*, harmless: bool) -> int:
        return calling_difficulty(sensitive=is_sensitive(who), harmless=harmless, earlier=earlier)

    def odds(*, harmless: bool) -> str:
        needed = needs(harmless=harmless)
        return (
            f"Needs {needed}, and works {_calling(who).chance(needed, referee.wild)} of the time."
        )

    while True:
        row = "Earlier calls this adventure"
        answers: list[Answer[int | str | None]] = [
            Answer(f"earlier-{n}", str(n), n, style="setting", row=row, chosen=n == earlier)
            for n in range(_MOST_EARLIER + 1)
        ]
        answers += [
            Answer("harm", "To do harm", "harm", partial(odds, harmless=False)),
            Answer("harmless", "Meaning no harm", "harmless", partial(odds, harmless=True)),
            BACK,
        ]
        title, cited = f"{who.name} calls on the dark side", ["d6/calling-on-the-dark-side"]
        question = Question(
            f"calls:{who.id}", title, answers, warning(who), rules=cited, about=[who.id]
        )
        if not isinstance(chosen := referee.choose(question), int):
            break
        earlier = chosen
    if chosen is None:
        return GOES_ON
    least = needs(harmless=chosen == "harmless")
    request = RollRequest("call", who, "to call on the dark side", _calling, reaching(least), least)
    with an_action(referee, who):
        total = make(referee, request._replace(takes_points=False))
    if total is not None and total >= least:
        referee.put(referee.now(who).gaining(DARK_FORCE_POINT))
        referee.tell(
            f"The dark side gives {who.name} a Force Point for this round.", "calls", who.id
        )
    else:
        _pay_for_failing(referee, who)
    earn(referee, who)
    return None


def _pay_for_failing(referee: Referee, who: Fighter) -> None:
    dice = rule("d6/a-failed-call").numbers["dice"]
    cost = plain(referee, who, "for the cost of failing", dice, "", "d6/a-failed-call")
    points, now = counted(cost, "Character Point"), referee.now(who)
    answers = [Answer("die", "Lose a die instead", False, "Take it off with Edit sheet.")]
    if cost <= now.character_points:
        answers.insert(0, Answer("points", f"Lose {points}", True))
    question = Question(f"failed-call:{who.id}", "The call fails", answers, about=[who.id])
    if pays := referee.choose(question):
        referee.put(replace(now, character_points=now.character_points - cost))
    loss = points if pays else "a die from an attribute or a Force skill"
    referee.tell(f"The call fails, and {who.name} loses {loss}.", "fails", who.id)
