"""Any check: its pool and its odds, the last choices before it, and the roll, real or not."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from rules_core.fights.log import Die
from rules_core.fights.questions import Answer, KeypadNumber, Question
from rules_core.forms.fields import Whole
from rules_core.forms.form import Form, form_of
from rules_core.games.snap_roll.fight.referee import Referee, Work
from rules_core.games.snap_roll.fight.state import MOST_SYMBOLS
from rules_core.games.snap_roll.fight.talents import after_rolls
from rules_core.games.snap_roll.fight.tally import Tally
from rules_core.games.snap_roll.forms.wording import check_in_words
from rules_core.games.snap_roll.rules import criticals, dice
from rules_core.games.snap_roll.rules.checks import Cause, Check, Extras, by_hand
from rules_core.games.snap_roll.rules.combat.causes import after_use, destiny_spent, own_causes
from rules_core.games.snap_roll.rules.combat.order import Team, Who
from rules_core.games.snap_roll.rules.crew import FLYING_SKILLS, Skill, Training
from rules_core.games.snap_roll.rules.destiny import Destiny
from rules_core.games.snap_roll.rules.dice import DICE, MOST_DICE, Fallen, Pool, Result, Roll
from rules_core.games.snap_roll.rules.limits import MOST_STAT
from rules_core.games.snap_roll.rules.odds import chance_of_success
from rules_core.games.snap_roll.rules.passives import occasions_of
from rules_core.games.snap_roll.rules.talents import Occasion

Fell = tuple[Result, tuple[Die, ...]]
"""A result, and its dice if the page rolled them."""


REAL_DICE: tuple[Answer[None], ...] = (
    Answer("typed", "OK", None, style="submit"),
    Answer("page", "Roll it for me", None, style="minor"),
)
"""Only the first gives the question's form back."""


def _symbols(label: str) -> Whole:
    return Whole(label, "0", high=MOST_SYMBOLS)


class PlainSymbols(Form):
    successes = _symbols("Net Successes")
    advantage = _symbols("Net Advantage")


class AllSymbols(PlainSymbols):
    threat = _symbols("Net Threat")
    triumphs = _symbols("Triumphs")
    despairs = _symbols("Despairs")


class DiceByHand(Form):
    boost = Whole("Boost dice (blue)", "0", high=MOST_STAT)
    setback = Whole("Setback dice (black)", "0", low=-MOST_STAT, high=MOST_STAT)
    difficulty = Whole("Difficulty dice (purple)", "0", low=-MOST_STAT, high=MOST_STAT)
    upgrades = Whole("Ability upgrades", "0", high=MOST_STAT)
    downgrades = Whole("Ability downgrades", "0", high=MOST_STAT)
    difficulty_upgrades = Whole("Difficulty upgrades", "0", high=MOST_STAT)
    difficulty_downgrades = Whole("Difficulty downgrades", "0", high=MOST_STAT)


def tray(stored: Sequence[Die]) -> Roll:
    known = (die for die in stored if die.kind in DICE.by_id and die.face in DICE[die.kind].faces)
    return Roll.of(Fallen(DICE[die.kind], die.face) for die in known)


def odds(pool: Pool) -> str:
    return (
        chance_of_success(pool).percent(0) if pool.size <= MOST_DICE else "too many dice for odds"
    )


def rolled_by_page(referee: Referee, pool: Pool) -> Fell:
    fallen, result = dice.roll(pool, referee.asker)
    return result, tuple(Die(die.id, face) for die, face in fallen)


def typed_result(form: Form) -> Result:
    count = {key: getattr(form, key, 0) for key in AllSymbols.fields}
    net = count["advantage"] - count["threat"]
    return Result(count["successes"], net, count["triumphs"], count["despairs"])


def at_the_table(
    referee: Referee, question: Question[None], pool: Pool, *, is_plain: bool = False
) -> Result | None:
    """What real dice came to, or `None` if the roll is left to the page."""
    tally = Tally()
    while not tally.result:
        answers: list[Answer[Work | None]] = [
            *tally.answers(pool, is_plain=is_plain),
            *question.answers,
        ]
        tap, form = referee.asker.ask(
            replace(cast("Question[Work | None]", question), answers=answers)
        )
        if tap is None:
            return typed_result(form) if form else None
        tap()
    return tally.result


class _Percentile(KeypadNumber):
    """A roll of percentile dice, which show their highest as noughts."""

    def parse(self, text: str) -> int:
        return int(self.high) if text in ("00", "000") else super().parse(text)


def percentile(referee: Referee, team: Team, title: str, about: int) -> int:
    if team in referee.real_dice:
        sides = criticals.sides()
        note = f"Roll d{sides}, and add nothing to it. 00 counts as {sides}."
        typed = form_of({"total": _Percentile("Total rolled", low=1, high=sides)})
        question = Question(f"d100 {about}", title, REAL_DICE, note, about=[about], form=typed)
        if form := referee.asker.ask(question)[1]:
            return int(form.total)
    return criticals.roll_percentile(referee.asker)


class Attempt:
    """A check that is about to be made. An attack has more settings."""

    def __init__(
        self,
        referee: Referee,
        who: Who | None,
        title: str,
        skill: Skill,
        causes: Sequence[Cause] = (),
        occasions: Sequence[Occasion] = (),
    ) -> None:
        self.referee, self.who, self.title, self.skill = referee, who, title, skill
        self._causes, self._occasions = causes, occasions
        self._reserved = Destiny()
        """The points that a talent is to take."""
        self._by_hand, self._spent = Extras(), Destiny()
        self._typing, self._tally = False, Tally()

    @property
    def team(self) -> Team:
        assert self.who
        return self.referee[self.who.craft].team

    @property
    def training(self) -> Training:
        assert self.who
        return self.referee[self.who.craft].training(self.who.seat, self.skill)

    @property
    def about(self) -> list[int]:
        return [self.who.craft] if self.who else []

    @property
    def occasions(self) -> Sequence[Occasion]:
        """What the check is for, beyond its skill."""
        return self._occasions

    def task(self) -> Sequence[Cause]:
        """The dice that come from what is attempted."""
        return self._causes

    def settings(self) -> list[Answer[Work]]:
        return []

    @property
    def check(self) -> Check:
        referee, own = self.referee, []
        if self.who:
            craft, around = referee[self.who.craft], (referee.carried, referee.terrain)
            own = own_causes(craft, self.who.seat, self.skill, *around, self.occasions)
        ours, theirs = self._spent if self.team == "pc" else reversed(self._spent)
        more = destiny_spent(ours, theirs), by_hand(self._by_hand)
        return Check(self.training).plus(*self.task(), *own, *more)

    @property
    def pool(self) -> Pool:
        return self.check.pool

    def odds(self) -> str:
        return odds(self.pool)

    def _reasons(self) -> str:
        characteristic, ranks = self.training
        name = "Agility" if self.skill in FLYING_SKILLS else "characteristic"
        skill = [f"{self.skill.capitalize()} {ranks}", f"{name} {characteristic}"]
        return check_in_words(self.check, skill if self.who else [f"Guided {characteristic}"])

    def _destiny(self) -> list[Answer[Work]]:
        def toggle(kind: str) -> None:
            self._spent = self._spent._replace(**{kind: 1 - getattr(self._spent, kind)})

        does = {
            kind: f"a {kind} one makes this {'easier' if team == self.team else 'harder'}"
            for kind, team in (("light", "pc"), ("dark", "npc"))
            if getattr(self.referee.destiny, kind) > getattr(self._reserved, kind)
        }
        return [
            Answer(
                kind,
                f"Use a {kind} point",
                partial(toggle, kind),
                style="toggle",
                row=f"Destiny Points: {', and '.join(does.values())}",
                chosen=bool(getattr(self._spent, kind)),
            )
            for kind in does
        ]

    def _change_dice(self) -> None:
        form = self.referee.asker.fill_in(
            "dice",
            "Add to the pool",
            DiceByHand,
            "This is for talents, gear or a gamemaster's call. A number below 0 takes dice away.",
            Answer("set", "Use these", None, style="submit"),
            texts={key: str(count) for key, count in self._by_hand._asdict().items()},
        )
        self._by_hand = Extras(*(getattr(form, key) for key in Extras._fields))

    def _question(self) -> Question[Work | None]:
        def start_typing() -> None:
            self._typing = True

        typing = self._typing or self.team in self.referee.real_dice
        ways: Sequence[Answer[Work | None]] = [*self._tally.answers(self.pool), *REAL_DICE]
        if not typing:
            ways = [
                Answer("page", "Roll", None, style="submit"),
                Answer("type", "Use real dice", start_typing, style="minor"),
            ]
        more = Answer("dice", "More dice", self._change_dice, style="minor")
        return Question(
            f"roll {self.skill} {self.about}",
            self.title,
            [*self.settings(), *self._destiny(), *ways, more],
            lambda: f"Chance of success: {self.odds()}. {self._reasons()}",
            about=self.about,
            picture=self.pool,
            form=AllSymbols if typing else None,
        )

    def roll(self) -> Fell:
        """Uses up the dice that were carried to it, and turns over any Destiny Points."""
        referee = self.referee
        while not (real := self._tally.result):
            change, form = referee.asker.ask(self._question())
            if change is None:
                real = typed_result(form) if form else None
                break
            change()
        pool, cited = self.pool, [cause.rule for cause in self.check.causes]
        referee.say(f"{self._reasons()} That makes {pool.in_words}.", *cited)
        result, faces = self._thrown(pool, real)
        if self.who:
            occasions = (*self.occasions, *occasions_of(self.skill, referee[self.who.craft].skill))
            if after_rolls.rolls_again(referee, self.who, occasions, result):
                again = Question("reroll", self.title, REAL_DICE, picture=pool, form=AllSymbols)
                result, faces = self._thrown(pool, real and at_the_table(referee, again, pool))
            result = after_rolls.with_successes(referee, self.who, occasions, result)
            referee.carried = after_use(referee.carried, self.who, self.team, self.skill)
        if any(self._spent):
            referee.destiny = referee.destiny.after(self._spent)
            referee.say(f"The Destiny pool is now {referee.destiny}.", "snap-roll/destiny-limit")
        return result, faces

    def _thrown(self, pool: Pool, typed: Result | None) -> Fell:
        result, faces = (typed, ()) if typed else rolled_by_page(self.referee, pool)
        how = "The roll at the table" if typed else "The roll"
        self.referee.say(f"{how} comes to {result}.", "snap-roll/reading-a-roll", dice=faces)
        return result, faces


def best_odds(attempts: Sequence[Attempt]) -> str:
    pools = {each.pool for each in attempts}
    best = max(pools, key=lambda pool: chance_of_success(pool).value)
    return f"up to {odds(best)}" if len(pools) > 1 else odds(best)
