"""Plays a fight's steps, and stops wherever one has a question.

A step is a plain function that asks as it goes. Until it has all its answers the fight stays as it
was, and only the answers and the dice so far are stored. Each tap runs the step again from its
start with one answer more, so Undo takes back one answer, and a reload loses none.
"""

from collections.abc import Callable, Mapping
from dataclasses import Field, replace
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from rules_core.errors import InputError
from rules_core.fights.log import Account, Line, Log, logged, next_number
from rules_core.fights.questions import Answer, Question
from rules_core.forms.form import Form
from rules_core.probability import RandomSource
from rules_core.text import whole_number

T = TypeVar("T")


class Given(NamedTuple):
    """One answer to a question, or one die as it fell."""

    key: str
    answer: str
    inputs: Mapping[str, str] = {}


class Play(NamedTuple):
    """Where the step that is under way has got to."""

    given: tuple[Given, ...] = ()
    taps: int = 0
    """Names the question on the screen, so that a tap for an earlier one can be refused."""
    news_from: int = 0
    """The number of the first log entry that the last tap made."""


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

    def randint(self, low: int, high: int, /) -> int:
        key = f"{low}-{high}"
        earlier = self._recall(key)
        face = whole_number(earlier.answer) if earlier else None
        if face is None or not low <= face <= high:
            if self._random is None:
                raise _UnansweredError(_GO_ON)
            face = self._random.randint(low, high)
        self.given.append(Given(key, str(face)))
        return face

    def choose(self, question: Question[T]) -> T:
        """The value of the answer that was tapped."""
        return self.ask(question)[0]

    def ask(self, question: Question[T]) -> tuple[T, Any]:
        """With the question's form as it was filled in, if the answer was a submit button."""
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
        if self._earlier and self._earlier[-1].key == key:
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
        self.given.append(given._replace(inputs=inputs))
        return answer.value, form


Step = Callable[[F, Asker], tuple[F, str]]
"""Gives the fight afterwards, and a headline for the log. Without one, nothing is logged."""


class Waiting(NamedTuple):
    """The question that a fight waits on, and what its step has done so far."""

    question: Question[object]
    so_far: tuple[Line, ...] = ()


def waiting(fight: F, next_step: Step[F]) -> Waiting:
    """Rolls no dice, and changes nothing."""
    asker = Asker(fight.play.given)
    try:
        next_step(fight, asker)
    except _UnansweredError as unanswered:
        return Waiting(unanswered.question, asker.explanation("").lines)
    return Waiting(_GO_ON)


def advance(fight: F, next_step: Step[F], random: RandomSource, reply: Given | None = None) -> F:
    """Plays on, with any reply, until there is a question. `next_step` must come to one."""
    news_from, earlier = next_number(fight.log), fight.play.given
    while True:
        asker = Asker(earlier, random, reply)
        try:
            fight = _taken(fight, next_step, asker)
        except _UnansweredError:
            return replace(fight, play=Play(tuple(asker.given), fight.play.taps + 1, news_from))
        earlier, reply = (), None


def interrupt(fight: F, edit: Step[F], next_step: Step[F], random: RandomSource) -> F:
    """Makes a change that asks nothing, such as a correction, and then plays on."""
    after = advance(_taken(fight, edit, Asker((), random)), next_step, random)
    return replace(after, play=after.play._replace(news_from=next_number(fight.log)))


def restarted(fight: F) -> F:
    """Without the answers and the dice of the step that is under way."""
    return replace(fight, play=fight.play._replace(given=()))


def _taken(fight: F, step: Step[F], asker: Asker) -> F:
    after, headline = step(fight, asker)
    if not headline:
        return after
    return replace(after, log=logged(fight.log, fight.round, asker.explanation(headline)))
