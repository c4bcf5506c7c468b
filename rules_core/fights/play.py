"""Plays a fight's steps, and stops wherever one has a question.

A step is a plain function that asks as it goes. Until it has all its answers the fight stays as it
was, and only the answers and the dice so far are stored. Each tap runs the step again from its
start with one answer more, so Undo takes back one answer, and a reload loses none.

A step is in progress once dice have fallen in it, or an offer has been taken. From then on it
finishes first: a change that would cost it an answer or a die is queued behind it.
"""

from collections.abc import Callable, Mapping
from dataclasses import Field, replace
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar, cast

from rules_core.errors import InputError
from rules_core.fights.log import ROUND_BEGINS, Account, Line, Log, logged, next_number
from rules_core.fights.questions import OF_REAL_DICE, OK, Answer, Question
from rules_core.forms.form import Form
from rules_core.probability import RandomSource
from rules_core.text import whole_number

T = TypeVar("T")
Filled = TypeVar("Filled", bound=Form)


class Given(NamedTuple):
    """One answer to a question, or one die as it fell."""

    key: str
    """That of its question. A blank one fits any question that offers the answer."""
    answer: str
    inputs: Mapping[str, str] = {}


class Queued(NamedTuple):
    """An event that waits for the step in progress to finish."""

    event: str
    said: str
    args: Mapping[str, str] = {}
    inputs: Mapping[str, str] = {}


class Play(NamedTuple):
    """Where the step that is under way has got to."""

    given: tuple[Given, ...] = ()
    taps: int = 0
    """Names the question on the screen, so that a tap for an earlier one can be refused."""
    news_from: int = 0
    """The number of the first log entry that the last tap made."""
    began: int = 0
    """The count of taps when this step began, which tells its forms from any other's."""
    queued: tuple[Queued, ...] = ()
    rulings: Mapping[str, str] | None = None
    """The table's settings under which the answers were given."""


class Played(Protocol):
    """What any game's fight has."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def round(self) -> int: ...
    @property
    def log(self) -> Log: ...
    @property
    def play(self) -> Play: ...


F = TypeVar("F", bound=Played)


class _UnansweredError(Exception):
    def __init__(self, question: Question[object]) -> None:
        self.question = question


_GO_ON = Question("go-on", "Ready for the next step", [Answer("go-on", "Go on", None)])
"""For a stored step that no longer fits, as when the table's rulings have changed."""


class Asker(Account):
    """Gives one run of a step its answers and its dice, and keeps the account of it.

    What was given before is used for as long as it fits. From there on it is asked again.
    """

    def __init__(
        self,
        earlier: tuple[Given, ...] = (),
        random: RandomSource | None = None,
        reply: Given | None = None,
    ) -> None:
        super().__init__()
        self._earlier = list(reversed(earlier))
        self._random = random
        self.reply = reply
        """The tap that is being acted on, until its question is reached."""
        self.given: list[Given] = []
        self.in_progress = False

    def randint(self, low: int, high: int, /) -> int:
        key = f"{low}-{high}"
        earlier = self._recall(key)
        face = whole_number(earlier.answer) if earlier else None
        if face is None or not low <= face <= high:
            if self._random is None:
                raise _UnansweredError(_GO_ON)
            face = self._random.randint(low, high)
        self.given.append(Given(key, str(face)))
        self.in_progress = True
        return face

    def choose(self, question: Question[T]) -> T:
        """The value of the answer that was tapped."""
        return self.ask(question)[0]

    def confirm(self, question: Question[bool]) -> bool:
        """The answer to a question, which isn't asked of a step already played past it."""
        is_past = bool(self._earlier) and self._earlier[-1].key != question.key
        return is_past or self.choose(question)

    def fill_in(
        self,
        key: str,
        title: str,
        form: type[Filled],
        note: str = "",
        submit: Answer[None] = OK,
        **more: Any,
    ) -> Filled:
        """A form that has one button, as it is filled in. `more` is as for a `Question`."""
        return cast(Filled, self.ask(Question(key, title, [submit], note, form=form, **more))[1])

    def ask(self, question: Question[T]) -> tuple[T, Any]:
        """A question's answer, with its form as filled in if the answer was a submit button."""
        if earlier := self._recall(question.key):
            try:
                return self._accept(question, earlier)
            except InputError:
                self._earlier.clear()
        if self.reply is None or self.reply.key != question.key:
            raise _UnansweredError(question)
        reply, self.reply = self.reply, None
        return self._accept(question, reply)

    def _recall(self, key: str) -> Given | None:
        if self._earlier and self._earlier[-1].key in (key, ""):
            return self._earlier.pop()
        self._earlier.clear()
        return None

    def _accept(self, question: Question[T], given: Given) -> tuple[T, Form | None]:
        answer = next((each for each in question.answers if each.id == given.answer), None)
        if answer is None:
            raise InputError("", "That is no longer one of the choices.")
        form, inputs = None, {}
        if question.form and answer.style == "submit":
            known = question.form.fields
            inputs = {key: text for key, text in given.inputs.items() if key in known and text}
            form = question.form(inputs)
        self.given.append(Given(question.key, given.answer, inputs))
        self.in_progress |= answer.style in ("offer", "numbered", "submit", *OF_REAL_DICE)
        return answer.value, form


Step = Callable[[F, Asker], F]
"""Gives the fight afterwards. What it tells its asker goes in the log."""


class Waiting(NamedTuple):
    """The question that a fight waits on, and what its step has done so far."""

    question: Question[object]
    so_far: tuple[Line, ...] = ()
    given: tuple[Given, ...] = ()
    """The stored answers and dice that still fit."""
    in_progress: bool = False

    def is_kept_by(self, other: "Waiting") -> bool:
        """Whether the step, as the other found it, has the same answers and the same rolls."""
        ours, theirs = ([line.dice for line in it.so_far if line.dice] for it in (self, other))
        return not self.in_progress or (other.given == self.given and theirs[: len(ours)] == ours)


def waiting(fight: F, next_step: Step[F]) -> Waiting:
    """Where the step that is under way stops. It rolls no dice, and changes nothing."""
    asker = Asker(fight.play.given)
    question: Question[object] = _GO_ON
    try:
        next_step(fight, asker)
    except _UnansweredError as unanswered:
        question = unanswered.question
    return Waiting(question, asker.explanation.lines, tuple(asker.given), asker.in_progress)


def advance(fight: F, next_step: Step[F], random: RandomSource, reply: Given | None = None) -> F:
    """Plays on, with any reply, until there is a question or a queued event is due."""
    play, news_from = fight.play, next_number(fight.log)
    given, began = play.given, play.began
    while given or reply or not play.queued:
        asker = Asker(given, random, reply)
        try:
            fight = taken(fight, next_step, asker)
        except _UnansweredError:
            given = tuple(asker.given)
            break
        given, reply, began = (), None, play.taps + 1
    return replace(fight, play=Play(given, play.taps + 1, news_from, began, play.queued))


def with_play(fight: F, **values: Any) -> F:
    """The fight with some of its `play` replaced."""
    return replace(fight, play=fight.play._replace(**values))


def restarted(fight: F) -> F:
    """The fight without the answers and the dice of the step that is under way."""
    return with_play(fight, given=(), began=fight.play.taps + 1)


def taken(fight: F, step: Step[F], asker: Asker) -> F:
    """The fight after one step, with its entry in the log."""
    after = step(fight, asker)
    told = asker.explanation
    if not told.headline:
        return after
    opens_a_round = any(fact.kind == ROUND_BEGINS for fact in told.facts)
    round = after.round if opens_a_round else min(fight.round, after.round)
    return replace(after, log=logged(fight.log, round, told))
