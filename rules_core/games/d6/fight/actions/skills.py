"""Any skill, used as an action: slicing a door under fire, say. It is an `Attempt` like any."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat

from rules_core.errors import InputError
from rules_core.fights.questions import Answer, Question
from rules_core.forms.fields import Choice, Option, row_option
from rules_core.forms.form import Form
from rules_core.games.d6.fight.acting import Action, an_action
from rules_core.games.d6.fight.calls import Called, marks
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, reaching
from rules_core.games.d6.forms.combat_fields import flat_modifier_field
from rules_core.games.d6.forms.task_fields import USUAL_OPPONENT, OppositionField, applied
from rules_core.games.d6.forms.wording import margin_in_words
from rules_core.games.d6.rules.attempts import Attempt, Foreseen
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.combat.dice import skill_roll
from rules_core.games.d6.rules.combat.fighter import PLAYERS, Fighter
from rules_core.games.d6.rules.difficulty import BANDS, Difficulty
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.skills import SKILLS, Skill, attribute_of, listed_skill
from rules_core.games.d6.rules.tasks import (
    ANY_ROLL,
    MARGINS,
    MODIFIERS,
    USES,
    Ladder,
    Modifier,
    ModifierList,
    Rung,
)
from rules_core.text import capitalised, listed

_MOST_SHOWN = 12
_FIGHTING = "dexterity"
"""The attribute whose skills have actions of their own, and so are left to the list."""
_NOTABLE = {
    "alarm": "The alarm goes off.",
    "identified": "That identifies it.",
    "transponder": "Its transponder can be read.",
}

_Reply = Callable[[], Attempt | None]
"""It gives the attempt, once that is settled."""


def _listed_skills() -> Sequence[Option[Skill]]:
    """Powers have an action of their own."""
    return [row_option(row, row.falls_under) for row in SKILLS if row.attribute or row.advanced]


class _AnySkill(Form):
    skill = Choice("Or any other", options=_listed_skills, blank_label="Choose…").optional()

    def check(self) -> None:
        if not self.skill:
            raise InputError("skill", "Choose a skill from the list first.")


class _Opposition(Form):
    difficulty = OppositionField("Difficulty, or their dice", "15")
    modifier = flat_modifier_field(fold="")


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    yield Action("skill", "Use a skill…", _use)


def _use(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who) as ready:
        _which_skill(referee, ready).play()


def _which_skill(referee: Referee, who: Fighter) -> "_Use":
    own = [name for name in sorted(who.skills) if attribute_of(name) not in (None, "", _FIGHTING)]
    answers: list[Answer[str | Foreseen]] = [
        Answer(f"scene-{each.name}", each.name, each, _Use(referee, who, each).odds)
        for each in dict.fromkeys(referee.foreseen)
        if who.side == PLAYERS and who.ability(each.skill)
    ]
    answers += [
        Answer(
            f"skill-{name}",
            f"{capitalised(name)} {roll.dice}",
            name,
            style="minor",
            row="Their own",
        )
        for name in own
        if (roll := skill_roll(who, name)).dice
    ][:_MOST_SHOWN]
    note = "The dice allow for wounds and for this round's actions."
    while True:
        question = Question(
            f"skill:{who.id}",
            f"Which skill does {who.name} use?",
            [*answers, Answer("ok", "Use that skill", "", style="submit")],
            note,
            about=[who.id],
            form=_AnySkill,
        )
        name, form = referee.asker.ask(question)
        if name:
            return _Use(referee, who, name)
        name = form.skill.key
        if who.ability(name) or not form.skill.advanced:
            return _Use(referee, who, name)
        note = f"{who.name} doesn't have {name}, which can't be tried untrained."


class _Use:
    """The choice of a task and its modifiers, and then the roll."""

    def __init__(self, referee: Referee, who: Fighter, what: str | Foreseen) -> None:
        self.referee, self.who = referee, who
        self.skill = what if isinstance(what, str) else what.skill
        row = listed_skill(self.skill)
        self.use = USES.by_id.get(row.id) if row else None
        self.ladders = self.use.own_ladders if self.use else []
        self.ladder: Ladder | None = next(iter(self.ladders), None)
        self.ticked = Counter[str]()
        self.settled: Attempt | None = None
        if isinstance(what, Foreseen):
            self.ladder, rung = what.task or (None, None)
            self.settled = self._attempt(what.against, rung)

    def odds(self) -> str:
        return self.settled.success.percent(0) if self.settled else ""

    def play(self) -> None:
        while not self.settled:
            self.settled = self.referee.choose(self._question())()
        self._roll(self.settled)

    @property
    def _lists(self) -> list[ModifierList]:
        return [*(self.ladder.modifier_lists if self.ladder else ()), MODIFIERS[ANY_ROLL]]

    def _attempt(self, against: Difficulty | tuple[Dice, ...], rung: Rung | None) -> Attempt:
        own = skill_roll(self.who, self.skill)
        return Attempt(own, against, self.referee.wild, rung, applied(self.ticked, self._lists))

    def _question(self) -> Question[_Reply]:
        rungs = [Rung(id=band.id, name=band.name, band=band.id) for band in BANDS]
        if self.ladder:
            rungs = [task.rung for task in self.ladder.tasks]
        ladders = (
            Answer(
                f"ladder-{each.id}",
                each.name,
                partial(setattr, self, "ladder", each),
                style="toggle",
                chosen=each is self.ladder,
            )
            for each in self.ladders
            if self.ladders[1:]
        )
        answers: list[Answer[_Reply]] = [
            *ladders,
            *map(self._task, rungs),
            Answer("modifiers", "Modifiers…", self._ask_modifiers, style="minor"),
            Answer("number", "Another difficulty…", partial(self._typed, None), style="minor"),
        ]
        title = f"What does {self.who.name} try with {self.skill}?"
        return Question(f"task:{self.who.id}", title, answers, self._note, about=[self.who.id])

    def _note(self) -> str:
        attempt = self._attempt((USUAL_OPPONENT,), None)
        counted = listed(dict.fromkeys(f"“{it.name}”" for it in attempt.applied.modifiers))
        time = self.use and (self.use.tries[0] if self.use.tries else self.use.time)
        sentences = (
            attempt.roll.told,
            f"The odds allow for {counted}." if counted else "",
            f"It takes {time}." if time else "",
        )
        return " ".join(filter(None, sentences))

    def _task(self, rung: Rung) -> Answer[_Reply]:
        id = f"task-{rung.id}"
        if rung.against:
            return Answer(id, rung.name, partial(self._typed, rung), rung.difficulty)
        attempt = self._attempt(rung.needed, rung)

        def detail() -> str:
            time = f", in {rung.time}" if rung.time else ""
            return f"Needs {attempt.difficulty}: {attempt.success.percent(0)}{time}"

        return Answer(id, rung.name, lambda: attempt, detail)

    def _typed(self, rung: Rung | None) -> Attempt:
        """The gamemaster's own number, or an opponent's dice."""
        form = self.referee.asker.fill_in(
            f"against:{self.who.id}",
            f"What does {self.who.name} roll against?",
            _Opposition,
            f"Give the dice of their {rung.against}, or a total that they rolled." if rung else "",
            about=[self.who.id],
            texts={"difficulty": str(USUAL_OPPONENT)} if rung else {},
        )
        given = form.difficulty
        against = (given,) if isinstance(given, Code) else (given.number,) if rung else given
        return replace(self._attempt(against, rung), harder=form.modifier)

    def _ask_modifiers(self) -> None:
        def toggle(row: ModifierList, each: Modifier) -> Answer[Callable[[], None] | None]:
            times = self.ticked[each.id]
            label = f"{each.name} \N{MULTIPLICATION SIGN} {times}" if times > 1 else each.name
            tick, amount = partial(self._tick, row, each), row.amount(each)
            return Answer(each.id, label, tick, amount, style="toggle", chosen=times > 0)

        while True:
            toggles = [toggle(row, each) for row in self._lists for each in row.modifiers]
            answers = [Answer("done", "Done", None, style="minor"), *toggles]
            key, title = f"modifiers:{self.who.id}", "What else affects the roll?"
            if not (
                tick := self.referee.choose(Question(key, title, answers, about=[self.who.id]))
            ):
                return
            tick()

    def _tick(self, row: ModifierList, modifier: Modifier) -> None:
        """One more, as far as it can count, and then none. It replaces any that it rules out."""
        times = (self.ticked[modifier.id] + 1) % (modifier.each + 1)
        for each in row.modifiers:
            if each is modifier or (each.one_of and each.one_of == modifier.one_of):
                del self.ticked[each.id]
        self.ticked += Counter({modifier.id: times})

    def _roll(self, attempt: Attempt) -> None:
        referee, who, ladder = self.referee, self.who, self.ladder
        against = attempt.faced(referee, repeat("Their roll"))
        needed = attempt.needs - attempt.margin_of(0, against)
        chart = MARGINS[ladder.margins] if ladder and ladder.margins else None
        has_alarm = ladder and ladder.then == "alarm" and not attempt.opposed
        notable = {"alarm": attempt.alarm} if has_alarm else attempt.readings

        def dice(roller: Fighter) -> Roll:
            return replace(attempt, own=skill_roll(roller, self.skill)).roll

        referee.say(f"{who.name} needs a roll of {needed}.", "d6/making-a-roll")
        calls = () if chart or notable else marks(needed)
        purpose, outlook = f"for {self.skill}", reaching(needed)
        total = make(
            referee, RollRequest("skill", who, purpose, dice, outlook, needed, calls=calls)
        )
        is_made = total is not None and total >= needed
        kind = how = "succeeds" if is_made else "fails"
        more: list[str] = []
        if total is not None and not isinstance(total, Called):
            margin = attempt.margin_of(total, against)
            how = margin_in_words(margin, attempt.needs)
            more = [f"{capitalised(chart.read(margin).label)}."] if chart else []
            more += [_NOTABLE[name] for name, span in notable.items() if span.holds(margin)]
        task = f" for “{attempt.rung.name}”" if attempt.rung and ladder else ""
        referee.tell(
            " ".join([f"{who.name} uses {self.skill}{task}, and {how}.", *more]), kind, who.id
        )
