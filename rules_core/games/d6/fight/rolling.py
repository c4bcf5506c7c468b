"""One request: made by the page or with real dice, and helped by points before it stands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from rules_core.fights.questions import Answer, Question, likely_totals, text_of, total_form
from rules_core.games.d6.fight.calls import Called, Mark, call_answers, marks
from rules_core.games.d6.fight.referee import Referee, faces_of
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.effects import DARK_FORCE_POINT, FORCE_POINT
from rules_core.games.d6.rules.rolls import Roll, sides, throw, totals
from rules_core.probability import Distribution
from rules_core.text import capitalised, counted, decimal

Outlook = Callable[[Distribution], str]
"""How someone fares with these totals, to follow their name: "hits 60% of the time"."""

_DOUBTFUL = 1e-4
"""A total that the dice reach less often than this is more likely a slip of the thumb."""

_Entry = Literal["ok", "points", "total-first", "force", "page"]
_OK: Answer[_Entry] = Answer("ok", "OK", "ok", style="submit")
_PAGE: Answer[_Entry] = Answer("page", "Roll it for me", "page", style="minor")


class RollRequest(NamedTuple):
    """A roll that a step calls for."""

    id: str
    """What it is for, with the id of anyone whom it is against."""
    who: Fighter
    purpose: str
    """To follow "rolls 4D", such as "to hit"."""
    roll: Callable[[Fighter], Roll]
    """A function, since a Force Point may yet change it."""
    outlook: Outlook
    needs: int | None = None
    """The total past which points buy nothing, where that is known."""
    force: Literal["barred", "allowed", "urged"] = "allowed"
    """Only where a Force Point is `urged` does the page ask about it before rolling for someone."""
    takes_points: bool = True
    typed: bool | None = None
    """Whether real dice are rolled, where that isn't up to the roller's side."""
    calls: Sequence[Mark] = ()
    """The ways that it can go, if the total itself doesn't matter."""
    is_dire: Callable[[int], bool] = lambda _: False
    """Whether a total puts the roller out of the fight, so that points are offered unasked."""


def reaching(needed: int, verb: str = "succeeds") -> Outlook:
    return lambda rolled: f"{verb} {rolled.at_least(needed)} of the time"


def on_average(rolled: Distribution) -> str:
    """The outlook of a roll that has no number to reach."""
    return f"rolls {rolled.mean:.0f} on average"


def has_real_dice(referee: Referee, who: Fighter) -> bool:
    return who.side in referee.fight.real_dice


def may_use_force(who: Fighter) -> bool:
    return who.force_points > 0 and not (who.spent_points or who.has(FORCE_POINT))


def use_force(referee: Referee, who: Fighter) -> None:
    referee.put(referee.use_up(who, "force_points").gaining(FORCE_POINT))
    referee.say(f"{who.name} spends a Force Point for this round.", "d6/force-points")


def make(referee: Referee, request: RollRequest) -> int | None:
    """The total that stands, or `None` when too few dice are left."""
    who = referee.now(request.who)
    typed = has_real_dice(referee, who) if request.typed is None else request.typed
    if not typed and request.force == "urged" and may_use_force(who):
        _offer_force(referee, request)
    who = referee.now(who)
    roll = request.roll(who)
    if (dice := roll.dice) is None:
        text = f"{who.name} can't roll {request.purpose}. {roll.told}"
        referee.say(text, *roll.rules, "d6/too-few-dice")
        return None

    def told(total: int | str) -> str:
        return f"{who.name} rolls {dice} {request.purpose}, and gets {total}. {_source(roll)}"

    entry, total = _typed(referee, request, roll, dice) if typed else ("page", 0)
    if entry == "force":
        use_force(referee, who)
        return make(referee, request)
    if entry == "page":
        total = referee.roll_and_say(dice, told, *roll.rules)
    elif isinstance(total, Called):
        span = next(text_of(it.detail) for it in call_answers(request.calls) if it.value == total)
        referee.say(told(span), *roll.rules)
        return total
    else:
        referee.say(told(total), *roll.rules)
    falls_short = entry == "page" if request.needs is None else total < request.needs
    is_wanted = falls_short and (
        referee.fight.habit_of(who).offers_points or request.is_dire(total)
    )
    if request.takes_points and (is_wanted or entry == "points"):
        return _with_points(referee, request, total, roll.most_points, by_page=entry == "page")
    return total


def succeeds(
    referee: Referee,
    id: str,
    who: Fighter,
    purpose: str,
    roll: Callable[[Fighter], Roll],
    needed: int,
    verb: str = "succeeds",
) -> bool:
    """Whether a roll reaches a number. Real dice need only be called a success or a failure."""
    request = RollRequest(
        id, who, purpose, roll, reaching(needed, verb), needed, calls=marks(needed)
    )
    total = make(referee, request)
    return total is not None and total >= needed


def _source(roll: Roll) -> str:
    return f"The dice come from {roll.working}."


def points_left(who: Fighter) -> int:
    return 0 if who.has(FORCE_POINT) or who.has(DARK_FORCE_POINT) else who.character_points


def _typed(referee: Referee, request: RollRequest, roll: Roll, dice: Dice) -> tuple[_Entry, int]:
    """How real dice fell. Points are added to a total, so whoever wants them gives one."""
    who, rolled = referee.now(request.who), referee.totals(dice)
    has_points = request.takes_points and points_left(who) > 0
    is_offered = has_points and referee.fight.habit_of(who).offers_points
    # On a 1 the gamemaster may take dice away, whatever the table usually does.
    least = totals(dice, "off" if referee.wild == "off" else "drop").low

    def ask(calls: Sequence[Mark], others: list[Answer[_Entry]], lead: str) -> tuple[_Entry, int]:
        needs = (
            "" if request.needs is None or calls else f" The roll needs {decimal(request.needs)}."
        )
        question = Question[_Entry | int](
            f"roll:{request.id}:{who.id}",
            f"{who.name} rolls {dice} {request.purpose}",
            [*(call_answers(calls) if calls else likely_totals(rolled)), _OK, *others],
            lambda: f"{lead}{needs} {who.name} {request.outlook(rolled)}.",
            about=[who.id],
            form=total_form(least, rolled.high),
        )
        return _total_for(referee, rolled, question)

    others: list[Answer[_Entry]] = []
    if has_points:
        others.append(Answer("points", "Add Character Points…", "points", style="submit"))
        others.append(Answer("total-first", "Character Points…", "total-first", style="minor"))
    if request.force != "barred" and may_use_force(who):
        others.append(Answer("force", "Spend a Force Point", "force", style="minor"))
    entry, total = ask(() if is_offered else request.calls, [*others, _PAGE], _source(roll))
    if entry == "total-first":
        return "points", ask((), [], "First give the total without any Character Points.")[1]
    return entry, total


def _total_for(
    referee: Referee, possible: Distribution, question: Question[_Entry | int]
) -> tuple[_Entry, int]:
    """The answer, with any total that was given. One typed far beyond the dice is queried."""
    while True:
        entry, form = referee.asker.ask(question)
        if isinstance(entry, int):
            return "ok", entry
        total = int(form.total) if form else 0
        if not form or possible.at_least(total).value >= _DOUBTFUL:
            return entry, total
        doubt = Question(
            f"doubt:{question.key}",
            f"Did the dice really come to {total}?",
            [Answer("retype", "No, enter it again", False), Answer("sure", f"Yes, {total}", True)],
            f"They come to {possible.mean:.0f} on average, and to {total} or more in fewer than "
            f"one roll in {1 / _DOUBTFUL:,.0f}.",
            about=question.about,
        )
        if referee.asker.confirm(doubt):
            return entry, total


def _offer_force(referee: Referee, request: RollRequest) -> None:
    who = referee.now(request.who)

    def outlook(roller: Fighter) -> str:
        dice = request.roll(roller).dice
        return (
            f"Rolls {dice}. {capitalised(request.outlook(referee.totals(dice)))}." if dice else ""
        )

    answers = [
        Answer("keep", "Keep the Force Point", False, partial(outlook, who)),
        Answer("force", "Spend a Force Point", True, partial(outlook, who.gaining(FORCE_POINT))),
    ]
    title = f"{who.name} is about to roll {request.purpose}"
    if referee.choose(Question(f"force:{request.id}:{who.id}", title, answers, about=[who.id])):
        use_force(referee, who)


def _with_points(
    referee: Referee, request: RollRequest, total: int, most: int, *, by_page: bool
) -> int:
    while left := min(most, points_left(referee.now(request.who))):
        if not (points := referee.choose(_points_question(referee, request, total, left))):
            break
        who = referee.use_up(request.who, "character_points", points)
        referee.change(who, spent_points=True)
        total, most = _bought(referee, who, total, points, by_page=by_page), most - points
        if request.needs is None or total >= request.needs:
            break
    return total


def _points_question(
    referee: Referee, request: RollRequest, total: int, left: int
) -> Question[int]:
    who = referee.now(request.who)

    def outlook(points: int) -> str:
        return f"{capitalised(request.outlook(referee.totals(total, points)))}."

    spend = [
        Answer(f"spend-{n}", f"Spend {counted(n, 'point')}", n, partial(outlook, n))
        for n in range(1, left + 1)
    ]
    needs = "" if request.needs is None else f", and needs {request.needs}"
    return Question(
        f"points:{request.id}:{who.id}",
        f"{who.name} rolled {total} {request.purpose}{needs}",
        [Answer("stand", "Spend none", 0, partial(outlook, 0)), *spend],
        f"{who.name} has {counted(who.character_points, 'Character Point')}. Each one adds a die "
        "to this roll.",
        rules=["d6/character-points"],
        about=[who.id],
    )


def _bought(referee: Referee, who: Fighter, total: int, points: int, *, by_page: bool) -> int:
    spends = f"{who.name} spends {counted(points, 'Character Point')}"
    possible = referee.totals(0, points)
    title = f"{who.name} rolls {counted(points, 'more die', 'more dice')}"
    note = f"Roll each {sides()} again, and add it on. Enter only what the new dice come to."
    added = None if by_page else _entered(referee, who, title, note, possible)
    fell = throw(0, "off", referee.random, 0 if added else points)
    total += added or fell.total
    text = f"{spends} and rolls {added or fell.total} more, for a total of {total}."
    referee.say(text, "d6/character-points", dice=faces_of(fell))
    return total


def _entered(
    referee: Referee, who: Fighter, title: str, note: str, possible: Distribution
) -> int | None:
    """The total of some real dice, or `None` if the roll is left to the page."""
    form = total_form(possible.low, possible.high)
    answers: list[Answer[_Entry | int]] = [*likely_totals(possible), _OK, _PAGE]
    question = Question(f"enters:{who.id}", title, answers, note, about=[who.id], form=form)
    entry, total = _total_for(referee, possible, question)
    return None if entry == "page" else total


def plain(referee: Referee, who: Fighter, purpose: str, count: int, note: str, *rules: str) -> int:
    """The total of dice with no Wild Die and no points, rolled as their side rolls."""
    dice, what = Code(count), f"{who.name} rolls {purpose}"
    if has_real_dice(referee, who):
        title, note = f"{who.name} rolls {dice} {purpose}", f"This roll has no Wild Die. {note}"
        if total := _entered(referee, who, title, note, totals(dice, "off")):
            referee.say(f"{what}: {dice} comes to {total}.", *rules)
            return total
    return referee.roll_plain(what, count, None, *rules)
