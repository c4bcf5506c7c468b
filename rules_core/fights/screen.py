"""The screen of any game's fight: who is in it, the log, and the question that it waits on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar, Generic, Self, TypeVar, cast

from rules_core.errors import InputError
from rules_core.fights.fields import part
from rules_core.fights.lineup import Member, find
from rules_core.fights.log import Die, next_number
from rules_core.fights.log_view import draw_log
from rules_core.fights.play import (
    Asker,
    F,
    Given,
    Queued,
    Step,
    Waiting,
    advance,
    restarted,
    taken,
    waiting,
    with_play,
)
from rules_core.fights.questions import Answer, KeypadNumber, text_of
from rules_core.fights.roster import Side, about, draw_side
from rules_core.fights.sheet import (
    answer_args,
    draw_closed_sheet,
    draw_news,
    draw_sheet,
    heading,
    sheet_of,
)
from rules_core.fights.strip import draw_strip
from rules_core.forms.form import Form
from rules_core.forms.report import Block
from rules_core.panels import Change, Event, Panel, button
from rules_core.render.html import Content, Html, tag
from rules_core.tables.library import per_edition
from rules_core.text import whole_number

M = TypeVar("M", bound=Member)
R = TypeVar("R", bound=Form)

CLOSED = {"open": "", "editor": "", "adding": "", "tending": ""}
"""The view in which the sheet has the screen."""

_MOST_QUEUED = 20


@dataclass(frozen=True)
class Editor(Generic[F]):
    """A form that changes the fight from outside the order of play, as by adding or correcting."""

    form: type[Form]
    edit: Callable[[Event], Step[F]]
    """It gets the form's `texts`, with whatever the reader changed laid over them."""
    texts: Mapping[str, str] = field(default_factory=dict)
    submit: str = "Save"
    args: Mapping[str, str] = field(default_factory=dict)
    buttons: Content = None


Editors = Mapping[str, Callable[[], Editor[F]]]
"""By the name of their event. A form takes work, so each is made only when it is wanted."""


class _MustWaitError(Exception):
    """An edit that would cost the step in progress an answer or a die."""

    def __init__(self, said: str, view: Mapping[str, str]) -> None:
        self.said, self.view = said, view


class FightScreen(Panel[F], Generic[F, M]):
    """A panel that runs a fight.

    The view holds the `open` line and its `editor`, the open `group`, and the editor for `adding`.
    While it is `tending` someone who was tapped in the strip, they have the sheet.
    """

    add_label: ClassVar[str]
    table_rulings: ClassVar[type[Form]]

    @property
    def members(self) -> Sequence[M]:
        raise NotImplementedError

    def next_step(self) -> Step[F]:
        """Whatever the order of play calls for, under the table's rulings."""
        raise NotImplementedError

    def act(self, event: Event) -> Change[F]:
        """Handles any event that is the game's own."""
        raise NotImplementedError

    def sides(self) -> Sequence[Side]:
        raise NotImplementedError

    def dice(self, stored: Sequence[Die]) -> Block:
        raise NotImplementedError

    def editors(self, member: M) -> Editors[F]:
        """The forms that one member's line opens."""
        return {}

    def adders(self) -> Editors[F]:
        """The forms that open above the lines. The heading's button opens the first."""
        return {}

    def _draw_adding(self, cancel: Html) -> Content:
        adders = self.adders()
        name = self.view["adding"] if self.view["adding"] in adders else next(iter(adders))
        return self._editor(name, adders[name](), {}, cancel, focus=True)

    def draw_editor(self, member: M) -> Html | None:
        """The editor that is open in a member's line, if one is."""
        name = self.view.get("editor", "")
        if not (make := self.editors(member).get(name)):
            return None
        return self._editor(name, make(), about(member), button("Cancel", "view", {"editor": ""}))

    def _editor(
        self,
        name: str,
        editor: Editor[F],
        args: Mapping[str, str],
        cancel: Html,
        *,
        focus: bool = False,
    ) -> Html:
        return self.form(
            name,
            editor.form,
            editor.texts,
            editor.buttons,
            cancel,
            submit=editor.submit,
            args={**args, **editor.args},
            focus=focus,
            fleeting=True,
        )

    def draw_shortcuts(self) -> Content:
        """Buttons that stand beside the round's heading."""
        return None

    def draw_tending(self, member: M) -> Content:
        """What one tap can set for a member, such as a wound."""
        return None

    @property
    def is_won(self) -> bool:
        """Whether the sheet should offer to end the fight."""
        return False

    def ending(self) -> Change[F]:
        """An empty fight. Its taps count on, so that nothing meant for this one can reach it."""
        taps = self.value.play.taps + 1
        empty = with_play(self.document.kind(), taps=taps, began=taps)
        closed = dict.fromkeys(self.view, "")
        return Change(empty, "The fight is over.", closed, calls_for_backup=True)

    def recorded(self, change: Change[F]) -> Change[F]:
        """A step, with whatever else it must write."""
        return change

    def remembered(self, form: type[R]) -> R:
        """A stored setting that this version doesn't know gives way to the defaults."""
        try:
            return form(part(form, self.rulings))
        except InputError:
            return form({})

    def named(self, event: Event) -> M:
        """The member whom an event is about."""
        return find(self.members, whole_number(event.args.get("id", "")) or 0)

    def update(self, event: Event) -> Change[F]:
        match event.name:
            case "rulings":
                when = "the next action" if self.as_ruled() is not self else "now"
                return Change(said=f"The new ruling holds from {when}.")
            case "view":
                log = self.value.log
                return Change(said=log[-1].told.headline if log else "", view=event.args)
            case "answer" | "restart":
                return self.caught_up(self._answered(event), event)
            case "end":
                return self.ending()
        try:
            return self.caught_up(self._acted(event), event)
        except _MustWaitError as later:
            return self.recorded(self._queued(event, later.said, later.view))

    def _editor_for(self, event: Event) -> Editor[F] | None:
        editors = self.editors(self.named(event)) if "id" in event.args else self.adders()
        return editors[event.name]() if event.name in editors else None

    def _acted(self, event: Event) -> Change[F]:
        if not (editor := self._editor_for(event)):
            return self.act(event)
        filled = replace(event, inputs={**editor.texts, **event.inputs})
        return self.edited(
            event, editor.edit(filled), dict.fromkeys(self.view.keys() - {"group"}, "")
        )

    def _answered(self, event: Event) -> Change[F]:
        fight, ruled = self.value, self.as_ruled()
        question = self.waiting().question
        if not self.members or any(event.args.get(k) != v for k, v in self._mark().items()):
            raise InputError("", "That tap did nothing, as the fight had already moved on.")
        if event.name == "restart":
            return Change(self._played_on(restarted(fight), event), "Cancelled the action.")
        id = event.args.get("answer", "")
        if not (tapped := next((each for each in question.answers if each.id == id), None)):
            raise InputError("", "That is no longer one of the choices.")
        after = ruled._played_on(fight, event, Given(question.key, id, event.inputs))
        return Change(after, _in_words(tapped, event.inputs))

    def _played_on(self, fight: F, event: Event, reply: Given | None = None) -> F:
        after = advance(fight, self.next_step(), event.random, reply)
        rulings = part(self.table_rulings, self.rulings) if after.play.given else None
        return with_play(after, rulings=rulings)

    def waiting(self) -> Waiting:
        """Where the fight stands. A tap mostly finds it as the last drawing did."""
        last, sources = _last_found(type(self)), (self.value, self.others, self.rulings)
        if not last or last[0] != sources:
            last[:] = sources, waiting(self.value, self.as_ruled().next_step())
        return cast(Waiting, last[1])

    def as_ruled(self) -> Self:
        """The panel under the rulings that the step began with, if new ones would upset it."""
        fight = self.value
        if fight.play.rulings in (None, part(self.table_rulings, self.rulings)):
            return self
        old = type(self)(
            fight, self.view, self.root, others=self.others, rulings=fight.play.rulings
        )
        then, now = (waiting(fight, each.next_step()) for each in (old, self))
        return self if then.is_kept_by(now) else old

    def edited(
        self,
        event: Event,
        edit: Step[F],
        view: Mapping[str, str] = CLOSED,
        *,
        said: str = "",
        restart: bool = False,
    ) -> Change[F]:
        """A change from outside the order of play. It waits, if the step in progress needs it to.

        `said` is for an edit that tells nothing. `restart` drops the step, as a new fight does.
        """
        fight = with_play(self.value, given=(), queued=()) if restart else self.value
        ruled = self if restart else self.as_ruled()
        after = taken(fight, edit, Asker((), event.random))
        if fight.play.given and self.members:
            then, now = (waiting(each, ruled.next_step()) for each in (fight, after))
            if not then.is_kept_by(now):
                raise _MustWaitError(said or _latest(fight, after), view)
        after = with_play(ruled._played_on(after, event), news_from=next_number(fight.log))
        return Change(after, said or _latest(fight, after), view)

    def _queued(self, event: Event, said: str, view: Mapping[str, str]) -> Change[F]:
        """An event as it waits. A correction keeps only its changes, as the step goes on."""
        queued = self.value.play.queued
        if len(queued) >= _MOST_QUEUED:
            raise InputError("", "Finish or cancel the action that is under way first.")
        editor = self._editor_for(event) if "id" in event.args else None
        shown = editor.texts if editor else {}
        changed = {key: text for key, text in event.inputs.items() if shown.get(key) != text}
        later = Queued(event.name, said, event.args, changed)
        return Change(with_play(self.value, queued=(*queued, later)), _awaited(later), view)

    def caught_up(self, change: Change[F], event: Event) -> Change[F]:
        """The change, and then each queued event if their step has finished."""
        change = change if change.value is None else self.recorded(change)
        while (fight := change.value) and fight.play.queued and not fight.play.given:
            due, rest = fight.play.queued[0], fight.play.queued[1:]
            panel = cast(Self, self.after(replace(change, value=with_play(fight, queued=rest))))
            again = Event(due.event, due.args, due.inputs, random=event.random)
            try:
                later = panel._acted(again)
            except InputError as refusal:
                later = panel.edited(again, partial(_left_out, refusal))
            later = panel.recorded(later)
            change = replace(
                later,
                value=with_play(later.value or panel.value, news_from=fight.play.news_from),
                said=f"{change.said} {later.said}",
                view=change.view,
                also={**change.also, **later.also},
            )
        return change

    def _mark(self) -> dict[str, str]:
        return {"at": str(self.value.play.taps)}

    def draw(self) -> Content:
        fight, adding = self.value, bool(self.view.get("adding"))
        now = self.waiting() if self.members else None
        head = tag(
            "div.fight__head",
            tag("h2.fight__heading", f"Round {fight.round}"),
            button(self.add_label, "view", {**CLOSED, "adding": "yes"}),
            self.draw_shortcuts(),
        )
        cancel = button("Cancel", "view", {"adding": ""})
        marked, sides = now.question.about if now else (), self.sides()
        return tag(
            "div.fight.fight--asking" if now else "div.fight",
            tag(
                "div.fight__roster",
                head,
                tag("div.fight__box", self._draw_adding(cancel)) if adding else None,
                (draw_side(side, self.view, marked) for side in sides),
                None if now else tag("p.fight__hint", "Nobody is here yet."),
            ),
            tag(
                "div.fight__record",
                draw_log(fight.log, self.view, self.dice, self.root, now.so_far if now else ()),
                self.form("rulings", self.table_rulings, live=True),
                button("End the fight", "end") if fight.log else None,
            ),
            self.draw_prompt(now, sides) if now else None,
            data_screen="fight" if now else "between",
        )

    def draw_prompt(self, now: Waiting, sides: Sequence[Side]) -> Html:
        """The sheet at the foot of the screen."""
        question, fight, mark = now.question, self.value, self._mark()
        is_open = any(str(member.id) == self.view.get("open") for member in self.members)
        if is_open or self.view.get("adding"):
            return draw_closed_sheet(question, CLOSED)
        tended = self.view.get("tending", "")
        strip = draw_strip(sides, question.about, tended)
        if member := next((each for each in self.members if str(each.id) == tended), None):
            more = button("More", "view", {**CLOSED, "open": tended})
            title = heading(member.name, more, button("Back", "view", CLOSED))
            return sheet_of(strip, title, self.draw_tending(member))

        def draw_form(submit: Answer[object], beside: Content) -> Html:
            # What is typed outlasts a setting that is tapped, an edit and a reload.
            form = question.form or Form
            typed = sum(it.key == question.key and bool(it.inputs) for it in fight.play.given)
            return self.form(
                "answer",
                form,
                question.texts,
                beside,
                submit=submit.label,
                args=answer_args(mark, submit),
                focus=any(isinstance(field, KeypadNumber) for field in form.fields.values()),
                known_as=f"{fight.play.began} {question.key} {typed} {len(now.so_far)}",
            )

        news = [entry.told.headline for entry in fight.log if entry.number >= fight.play.news_from]
        news += [line.text for line in now.so_far[-1:]]
        news += map(_awaited, fight.play.queued)
        is_under_way = bool(fight.play.given)
        end = button("End the fight", "end", style="chip chip--main")
        above = [strip, draw_news(news), end if self.is_won and not is_under_way else None]
        return draw_sheet(
            question, mark, draw_form, self.root, above=above, can_restart=is_under_way
        )


def _awaited(queued: Queued) -> str:
    return f"Once this action is over: {queued.said}"


def _left_out(refusal: InputError, fight: F, asker: Asker) -> F:
    asker.tell(f"A change was left out. {refusal.message}", "left-out")
    return fight


def _latest(before: F, after: F) -> str:
    """The last headline, if the step made one."""
    return after.log[-1].told.headline if after.log[-1:] != before.log[-1:] else ""


def _in_words(tapped: Answer[object], inputs: Mapping[str, str]) -> str:
    if tapped.style == "submit" and "total" in inputs:
        return f"Entered a total of {inputs['total']}."
    if tapped.said:
        return text_of(tapped.said)
    if tapped.style == "setting":
        return f"Chose “{tapped.label}” for “{tapped.row}”."
    verb = "Turned off" if tapped.style == "toggle" and tapped.chosen else "Chose"
    return f"{verb} “{tapped.label.rstrip('…')}”."


@per_edition
def _last_found(tracker: type) -> list[object]:
    """All that this kind of tracker last worked from, and what was then waiting."""
    return []
