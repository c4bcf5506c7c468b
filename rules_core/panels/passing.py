"""Passes a record to another phone, by a link or its QR code, and takes one that was passed.

The link holds the roster's own document, with that one record in it. So it has a version, and
goes through the same migrations as what is stored.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, cast

from rules_core.errors import BadValueError, InputError
from rules_core.links import own_address
from rules_core.panels import Change, Event, button
from rules_core.panels.controls import toggle
from rules_core.panels.roster import RosterPanel, card_button
from rules_core.render.html import Content, Html, tag
from rules_core.render.sharing import link_buttons, qr_code
from rules_core.storage import UnreadableError
from rules_core.storage.ancestry import Passable, Taken
from rules_core.storage.codec import defaults_of
from rules_core.storage.comparing import Facts, facts_of, with_notes_of, without_notes
from rules_core.storage.members import named
from rules_core.storage.merging import parts_of
from rules_core.storage.packing import packed_text, unpacked_text
from rules_core.storage.records import R, Roster

_LONGEST_LINK = 60_000
"""No host sees it, but a browser or a messaging app may cut a longer one short."""
_LARGEST_RECORD = 2_000_000
_OF_THIS_PHONE = ("party", "mine", "this_round")
"""Fields that say what a record is to one reader. They are neither sent nor taken."""
_DONE = dict.fromkeys(("passing", "passed", "kept"), "")


class PassingPanel(RosterPanel[R]):
    """A roster whose records can be passed. A subclass may have a screen in place of the list.

    The view's `passing` is the id of the record that is on offer. `passed` is a link's packed
    text, and `kept` has the fields in which the reader keeps their own.
    """

    passed_to: ClassVar[str] = ""
    """The page that a link opens, if not the one that the document is shown on."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "id" in vars(cls):
            cls.link_keys = (*cls.link_keys, cls._link_key())

    @classmethod
    def _link_key(cls) -> str:
        return f"{cls.document.name}-passed"

    def facts(self, record: R) -> Mapping[str, Facts]:
        """By field, the lines in which two copies are compared. A game may reword some."""
        return {key: facts_of(key, value) for key, value in parts_of(record).items()}

    def after_taking(self, record: R) -> Mapping[str, str]:
        """The view to go on to."""
        return {}

    def pass_button(self, record: R) -> Html:
        return card_button("Pass on", "pass", record, aria_label=f"Pass on {record.name}")

    def passing_link(self, record: R) -> str:
        """From the site's root."""
        defaults = defaults_of(type(record))
        sent = replace(record, **{key: defaults[key] for key in _OF_THIS_PHONE if key in defaults})
        taken = {id: it for id, it in self._taken.items() if id == record.record_id}
        letters = packed_text(self.document.dumps(self.document.kind(members=(sent,), taken=taken)))
        page = self.passed_to or self.document.shown_on
        anchor = "" if self.passed_to else self.document.name
        return own_address(f"{page}/", {self._link_key(): letters}, anchor)

    def passing_change(self, event: Event) -> Change[Roster[R]] | None:
        """What an event does, if it is one of passing."""
        match event.name:
            case "link" if (letters := event.args.get(self._link_key())) is not None:
                sent, agreed = self._unpacked(letters)
                own = self._own_copy(sent)
                kept = agreed.changed_in(own) - agreed.changed_in(sent) if own else set()
                view = {"passed": letters, "kept": " ".join(sorted(kept))}
                said = f"{sent.name} came with the link. Nothing is saved yet."
                return Change(said=said, view=dict.fromkeys(self.view, "") | view)
            case "pass":
                return Change(view=_DONE | {"passing": self.concerned(event).record_id})
            case "keep-mine":
                return Change(view={"kept": " ".join(sorted(self._kept ^ {event.args["field"]}))})
            case "take" | "take-as-new":
                return self._take(event)
            case "passed":
                own = self.value.get(event.args.get("id", ""))
                return Change(view={**_DONE, **(self.after_taking(own) if own else {})})
        return None

    @property
    def _kept(self) -> set[str]:
        return set(self.view.get("kept", "").split())

    @property
    def _taken(self) -> Mapping[str, Taken]:
        return cast(Passable[R], self.value).taken

    def _unpacked(self, letters: str) -> tuple[R, Taken]:
        """The link's record, and the later of what each phone last took from the other."""
        try:
            roster = self.document.loads(unpacked_text(letters, _LARGEST_RECORD))
            if len(roster.members) != 1:
                raise UnreadableError(f"it doesn't hold one {self.noun}")
        except UnreadableError as fault:
            raise InputError("", f"The link's {self.noun} can't be read: {fault}.") from None
        sent: R = roster.members[0]
        own = self._own_copy(sent)
        mine = self._taken.get(own.record_id if own else "", Taken())
        return sent, max(mine, roster.taken.get(sent.record_id, Taken()))

    def _own_copy(self, sent: R) -> R | None:
        """A namesake may be the same one, typed in on both phones."""
        return self.value.get(sent.record_id) or named(self.value.members, sent.name)

    def _laid_over(self, own: R, sent: R, kept: set[str]) -> R:
        staying = parts_of(own).keys() & {"record_id", *_OF_THIS_PHONE, *kept}
        name = self.value.without(own.record_id).free_name(sent.name)
        parts: dict[str, Any] = {"name": name} | {key: getattr(own, key) for key in staying}
        try:
            return replace(with_notes_of(own, sent), **parts)
        except BadValueError as fault:
            raise InputError("", f"What you keep doesn't fit the rest: {fault}") from None

    def _take(self, event: Event) -> Change[Roster[R]]:
        sent, agreed = self._unpacked(self.view.get("passed", ""))
        if event.name == "take" and (own := self._own_copy(sent)):
            new = self._laid_over(own, sent, self._kept)
            said = f"Took the changes to {new.name}."
        else:
            new = self.value.as_new(sent, event.random)
            if not self.value.get(sent.record_id):
                new = replace(new, record_id=sent.record_id)
            new = replace(new, party=True) if event.args.get("party") else new
            said = f"Added {new.name}."
        taken = {id: it for id, it in self._taken.items() if self.value.get(id)}
        taken[new.record_id] = agreed.followed_by(sent)
        roster = replace(cast(Passable[R], self.value.with_record(new)), taken=taken)
        return Change(roster, said, {**_DONE, **self.after_taking(new)}, calls_for_backup=True)

    def draw(self) -> Content:
        return self._draw_passing() or self.draw_screen()

    def draw_screen(self) -> Content:
        """What the panel shows while nothing is being passed."""
        return super().draw()

    def _draw_passing(self) -> Html | None:
        """What takes the panel's place while a record is on its way out or in."""
        if letters := self.view.get("passed"):
            sent, agreed = self._unpacked(letters)
            own = self._own_copy(sent)
            body = self._comparison(own, sent, agreed) if own else self._newcomer(sent)
            return _screen(sent.name, body, f"passed-{sent.record_id}")
        if record := self.value.get(self.view.get("passing", "")):
            return _screen(f"Pass on {record.name}", self._offer(record), record.record_id)
        return None

    def _offer(self, record: R) -> Content:
        link, whole = (self.root + self.passing_link(it) for it in (without_notes(record), record))
        done = button("Done", "passed", style="chip chip--main")
        if len(link) > _LONGEST_LINK:
            return [tag("p.remark", "This is too long for a link. Pass a backup instead."), done]
        fits = len(whole) <= _LONGEST_LINK
        return [
            qr_code(),
            tag("div.panel__actions", done, link_buttons(link, whole if fits else "")),
            None if fits else tag("p.remark", "Your notes are too long to go in a link."),
        ]

    def _newcomer(self, sent: R) -> Content:
        joins = hasattr(sent, "party")
        return [
            tag("p", f"{self.summary(sent)}."),
            self._warning(sent),
            tag(
                "div.panel__actions",
                button("Save in the party", "take", {"party": "yes"}, style="chip chip--main")
                if joins
                else None,
                button(
                    "Only save" if joins else "Save",
                    "take",
                    style="chip" if joins else "chip chip--main",
                ),
                button("Cancel", "passed"),
            ),
        ]

    def _comparison(self, own: R, sent: R, agreed: Taken) -> Content:
        theirs = self._laid_over(own, sent, set())
        if theirs == own:
            close = button("Close", "passed", {"id": own.record_id}, style="chip chip--main")
            return [tag("p", "Yours is already the same."), tag("div.panel__actions", close)]
        is_same = own.record_id == sent.record_id
        lead = "This is what would change." if is_same else f"You have another {own.name}."
        mine = agreed.changed_in(own) if agreed.passes else set()
        notes = dict.fromkeys(mine, "Yours looks newer.")
        notes |= dict.fromkeys(mine & agreed.changed_in(sent), "You have both changed this.")
        lines = list(self._differences(own, theirs, notes))
        return [
            tag("p", lead, "" if is_same else " If they are the same, this is what would change."),
            tag("ul.differences", lines or tag("li", "Only small details differ.")),
            tag(
                "div.panel__actions",
                button("Take the changes", "take", style="chip chip--main"),
                button("Save as a copy", "take-as-new"),
                button("Cancel", "passed", {"id": own.record_id}),
            ),
        ]

    def _differences(self, own: R, theirs: R, notes: Mapping[str, str]) -> Iterator[Html]:
        before, after = self.facts(own), self.facts(theirs)
        for key, old in before.items():
            new = after[key]
            if labels := [it for it in old | new if _differ(old.get(it, ""), new.get(it, ""))]:
                is_kept, label = key in self._kept, f"Keep mine: {labels[0]}"
                keep = toggle(
                    "Keep mine", "keep-mine", {"field": key}, on=is_kept, aria_label=label
                )
                note = tag("small", notes[key]) if key in notes else None
                lines = (_change(it, old.get(it), new.get(it)) for it in labels)
                yield tag("li", tag("div", lines, note), keep, data_item=key)


def _differ(old: str, new: str) -> bool:
    """A part that only one side has, such as damage, is mostly noughts that are no news."""
    return old != new and not {old, new} <= {"", "0", "no"}


def _screen(title: str, body: Content, item: str) -> Html:
    return tag("div.passing", tag("h2", title), body, data_item=item, data_keep_in_view=True)


def _change(label: str, old: str | None, new: str | None) -> Html:
    change = [tag("del", old or "none"), " → ", tag("ins", new or "none")]
    return tag("p", tag("b", f"{label}:"), " ", change)
