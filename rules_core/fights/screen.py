"""The screen of any game's fight: who is in it, the log, and the question that it waits on."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from rules_core.errors import InputError
from rules_core.fights.fields import part
from rules_core.fights.lineup import Member, find
from rules_core.fights.log import Die
from rules_core.fights.log_view import draw_log
from rules_core.fights.play import F, Given, Step, Waiting, advance, interrupt, restarted, waiting
from rules_core.fights.questions import Answer, KeypadNumber, text_of
from rules_core.fights.roster import Side, about, draw_side
from rules_core.fights.sheet import answer_args, draw_closed_sheet, draw_sheet
from rules_core.forms.form import Form
from rules_core.forms.report import Block
from rules_core.panels import Change, Event, Panel, button
from rules_core.render.html import Content, Html, tag
from rules_core.text import whole_number

M = TypeVar("M", bound=Member)
R = TypeVar("R", bound=Form)

CLOSED = {"open": "", "editor": "", "adding": ""}
"""The view in which the sheet has the screen."""


class FightScreen(Panel[F], Generic[F, M]):
    """A panel that runs a fight.

    The view holds the `open` line and its `editor`, the open `group`, and whether one is `adding`.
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
        """Any event that is the game's own."""
        raise NotImplementedError

    def sides(self) -> Sequence[Side]:
        raise NotImplementedError

    def dice(self, stored: Sequence[Die]) -> Block:
        raise NotImplementedError

    def draw_adding(self, cancel: Html) -> Content:
        raise NotImplementedError

    def draw_shortcuts(self) -> Content:
        """Buttons that stand beside the round's heading."""
        return None

    def ending(self) -> Change[F]:
        return Change(self.document.kind(), "The fight is over.", dict.fromkeys(self.view, ""))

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
            case "view" | "rulings":
                log = self.value.log
                return Change(said=log[-1].told.headline if log else "", view=event.args)
            case "answer" | "restart":
                return self._answered(event)
            case "end":
                return self.ending()
            case _:
                return self.act(event)

    def _answered(self, event: Event) -> Change[F]:
        fight, step = self.value, self.next_step()
        question = waiting(fight, step).question
        if not self.members or any(event.args.get(k) != v for k, v in self._mark().items()):
            raise InputError("", "That tap did nothing, as the fight had already moved on.")
        if event.name == "restart":
            return Change(advance(restarted(fight), step, event.random), "Cancelled the action.")
        id = event.args.get("answer", "")
        if not (tapped := next((each for each in question.answers if each.id == id), None)):
            raise InputError("", "That is no longer one of the choices.")
        after = advance(fight, step, event.random, Given(question.key, id, event.inputs))
        return Change(after, _latest(fight, after) or _in_words(tapped, event.inputs))

    def edited(
        self, event: Event, edit: Step[F], view: Mapping[str, str], *, restart: bool = False
    ) -> Change[F]:
        """A change from outside the order of play. `restart` drops the step under way."""
        fight = restarted(self.value) if restart else self.value
        after = interrupt(fight, edit, self.next_step(), event.random)
        return Change(after, _latest(fight, after), view)

    def _mark(self) -> dict[str, str]:
        return {"at": str(self.value.play.taps)}

    def draw(self) -> Content:
        fight, adding = self.value, bool(self.view.get("adding"))
        now = waiting(fight, self.next_step()) if self.members else None
        head = tag(
            "div.fight__head",
            tag("h2.fight__heading", f"Round {fight.round}"),
            button(self.add_label, "view", {**CLOSED, "adding": "yes"}),
            self.draw_shortcuts(),
        )
        cancel = button("Cancel", "view", {"adding": ""})
        marked = now.question.about if now else ()
        return tag(
            "div.fight.fight--asking" if now else "div.fight",
            tag(
                "div.fight__roster",
                head,
                tag("div.fight__box", self.draw_adding(cancel)) if adding else None,
                (draw_side(side, self.view, marked) for side in self.sides()),
                None if now else tag("p.fight__hint", "Nobody is here yet."),
            ),
            tag(
                "div.fight__record",
                draw_log(fight.log, self.view, self.dice, self.root, now.so_far if now else ()),
                self.form("rulings", self.table_rulings, live=True),
                button("End the fight", "end") if fight.log else None,
            ),
            self._sheet(now) if now else None,
        )

    def _sheet(self, now: Waiting) -> Html:
        question, fight, mark = now.question, self.value, self._mark()
        is_open = any(str(member.id) == self.view.get("open") for member in self.members)
        if is_open or self.view.get("adding"):
            return draw_closed_sheet(question, CLOSED)

        def draw_form(submit: Answer[object], beside: Content) -> Html:
            form = question.form or Form
            return self.form(
                "answer",
                form,
                question.texts,
                beside,
                submit=submit.label,
                args=answer_args(mark, submit),
                focus=any(isinstance(field, KeypadNumber) for field in form.fields.values()),
                fleeting=True,
            )

        news = [entry.told.headline for entry in fight.log if entry.number >= fight.play.news_from]
        news += [line.text for line in now.so_far[-1:]]
        return draw_sheet(
            question, mark, news, draw_form, self.root, can_restart=bool(fight.play.given)
        )

    def editor(self, event: str, form: type[Form], texts: Mapping[str, str], member: M) -> Html:
        """A form that changes one member. What is typed in it goes when it is closed."""
        cancel = button("Cancel", "view", {"editor": ""})
        return self.form(
            event, form, texts, cancel, submit="Save", args=about(member), fleeting=True
        )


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
