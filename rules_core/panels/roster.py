"""A panel that adds, edits and deletes one game's saved characters."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, ClassVar, TypeVar, cast

from rules_core.errors import BadValueError, InputError
from rules_core.forms.fills import MOST_AS_BUTTONS, by_name_choice
from rules_core.forms.form import Field, Form, form_of
from rules_core.panels import Change, Event, Panel, button
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import LONGEST_NAME, MOST_MEMBERS, Member, Roster, named
from rules_core.text import DIRECTION_MARKS, listed, quoted

M = TypeVar("M", bound=Member)

CLOSED = {"editor": "", "name": "", "start": "", "twins": ""}


class Name(Field[str]):
    """A character's name, which can't be blank."""

    longest: ClassVar[int] = LONGEST_NAME

    def parse(self, text: str) -> str:
        if not (words := text.translate(DIRECTION_MARKS).split()):
            raise BadValueError("This needs a name.")
        return " ".join(words)


def with_own_name(new: M, saved: Sequence[M]) -> M:
    """A namesake is numbered, so that nobody is replaced."""
    numbered = (f"{new.name[: LONGEST_NAME - 4].strip()} {number}" for number in count(2))
    free = next(name for name in numbered if not named(saved, name))
    return cast(M, replace(cast(Any, new), name=free)) if named(saved, new.name) else new


def party_button(name: str, is_in: bool) -> Html:
    """For the card of a member who has a `party` flag."""
    pressed = str(is_in).lower()
    return button(
        "Party", "party", {"name": name}, aria_label=f"Party: {name}", aria_pressed=pressed
    )


class RosterPanel(Panel[Roster[M]]):
    """A list of saved characters, with an editor.

    The view's `editor` is `edit` for the member called `name`, or `new` for a copy of them.
    Another tab may rename or delete them, so `start` has their texts as the editor first showed
    them, and `twins` has the names of all who then had the same.
    """

    noun: ClassVar[str] = "character"
    plural: ClassVar[str] = ""
    editor: ClassVar[type[Form]]
    most: ClassVar[int] = MOST_MEMBERS

    def member_from(self, inputs: Mapping[str, str]) -> M:
        raise NotImplementedError

    def texts_of(self, member: M) -> Mapping[str, str]:
        raise NotImplementedError

    def summary(self, member: M) -> str:
        raise NotImplementedError

    def missing(self, member: M) -> Sequence[str]:
        """The ids of the rows that they name, and that this edition lacks."""
        return ()

    def ready_made(self) -> Sequence[M]:
        return ()

    def blank_texts(self) -> Mapping[str, str]:
        return {}

    def card_actions(self, member: M) -> Content:
        """More buttons for one member, before Edit."""
        return None

    def card_remarks(self, member: M) -> Content:
        """More about one member, under their summary."""
        return None

    def list_actions(self) -> Content:
        """More buttons under the list."""
        return None

    def starting_from(self, member: M, key: str) -> dict[str, str]:
        """The view of the editor on someone who isn't saved. `key` keeps its typing apart."""
        texts = {"name": member.name, **self.texts_of(member)}
        return {"editor": "new", "name": key, "start": json.dumps(texts), "twins": ""}

    def update(self, event: Event) -> Change[Roster[M]]:
        name = event.args.get("name", "")
        match event.name:
            case "new" | "edit":
                return Change(view={"editor": event.name, "name": name, **self._snapshot(name)})
            case "start" if start := named(self.ready_made(), event.inputs["start"]):
                return Change(view=self.starting_from(start, start.name))
            case "save":
                replaces = event.args["editor"] == "edit"
                old = self._edited(name) if replaces else None
                return self.saving(self.member_from(event.inputs), old)
            case "party":
                return self._with_party_changed(name)
            case "delete":
                kept = tuple(member for member in self.value.members if member.name != name)
                if len(kept) == len(self.value.members):
                    raise InputError("", f"{quoted(name)} is no longer saved.")
                return Change(self.document.kind(members=kept), f"Deleted {name}.", CLOSED)
            case _:
                return Change(view=CLOSED)

    def _with_party_changed(self, name: str) -> Change[Roster[M]]:
        members: Sequence[Any] = self.value.members
        if not (old := named(members, name)):
            raise InputError("", f"{quoted(name)} is no longer saved.")
        changed = (replace(each, party=not old.party) if each is old else each for each in members)
        said = f"{old.name} {'leaves' if old.party else 'joins'} the party."
        return Change(self.document.kind(members=tuple(changed)), said)

    def _source(self, name: str) -> M | None:
        return named((*self.value.members, *self.ready_made()), name)

    def _alike(self, texts: Mapping[str, str]) -> list[M]:
        """Those whose texts, but for the name, are these."""
        unnamed = {**texts, "name": ""}
        return [
            each for each in self.value.members if {**self.texts_of(each), "name": ""} == unnamed
        ]

    def _snapshot(self, name: str) -> dict[str, str]:
        if not (member := self._source(name)):
            return {"start": "", "twins": ""}
        texts = {"name": member.name, **self.texts_of(member)}
        twins = [each.name for each in self._alike(texts)]
        return {"start": json.dumps(texts), "twins": json.dumps(twins)}

    @property
    def _start(self) -> Mapping[str, str]:
        return cast(Mapping[str, str], json.loads(self.view.get("start", "{}")))

    def _edited(self, name: str) -> M | None:
        """The one of that name, or else the one who differs from them only by a new name."""
        if found := named(self.value.members, name):
            return found
        twins = json.loads(self.view.get("twins", "[]"))
        renamed = [each for each in self._alike(self._start) if each.name not in twins]
        return renamed[0] if len(renamed) == 1 else None

    def saving(self, new: M, old: M | None) -> Change[Roster[M]]:
        """Adds a member, or puts them in the place of `old`."""
        members = self.value.members
        if named(members, new.name) not in (None, old):
            raise InputError("name", f"{quoted(new.name)} is already saved. Try another name.")
        if old is None and len(members) >= self.most:
            raise InputError(
                "name",
                f"The limit is {self.most:,} saved, and you have reached it. Delete one first.",
            )
        changed = (*members, new) if old is None else (new if m is old else m for m in members)
        said = f"{'Added' if old is None else 'Changed'} {new.name}."
        return Change(self.document.kind(members=tuple(changed)), said, CLOSED)

    def draw(self) -> Content:
        members, editor = self.value.members, self.view.get("editor")
        name = self.view.get("name", "")
        edited = self._edited(name) if editor == "edit" else None
        items = [
            tag(
                "li",
                self._editor(each) if each is edited else self._card(each),
                data_item=name if each is edited else each.name,
            )
            for each in members
        ]
        listing = tag("ul.roster", items) if items else None
        if editor and not edited:
            gone = (
                f"Another tab has replaced or deleted {quoted(name)}. Tap Save to add this one as "
                "new."
            )
            warning = tag("p.remark.warning", gone) if editor == "edit" else None
            return [listing, warning, self._editor(None if self._start else self._source(name))]
        ready = self.ready_made()
        is_long = len(ready) > MOST_AS_BUTTONS
        starts = (button(f"Start from {each.name}", "new", {"name": each.name}) for each in ready)
        return [
            listing
            or tag("p.roster__empty", f"No {self.plural or self.noun + 's'} are saved yet."),
            tag(
                "div.panel__actions",
                button(f"Add {self.noun}", "new", style="chip chip--main"),
                self.list_actions(),
                None if is_long else starts,
            ),
            self._starts(ready) if is_long else None,
        ]

    def _starts(self, ready: Sequence[M]) -> Html:
        choice = by_name_choice(f"Or start from a ready-made {self.noun}", ready)
        return self.form("start", form_of({"start": choice}), live=True)

    def _card(self, member: M) -> Html:
        def act(text: str, event: str) -> Html:
            return button(text, event, {"name": member.name}, aria_label=f"{text} {member.name}")

        return tag(
            "div.roster__card",
            tag(
                "p",
                tag("b", member.name),
                tag("span", f"{self.summary(member)}."),
                self._warning(member),
                self.card_remarks(member),
            ),
            tag(
                "div.panel__actions",
                self.card_actions(member),
                act("Edit", "edit"),
                act("Copy", "new"),
                act("Delete", "delete"),
            ),
        )

    def _warning(self, member: M) -> Html | None:
        if not (missing := self.missing(member)):
            return None
        ids = listed(map(quoted, missing), "or")
        text = (
            f"This edition has no {ids}: it stays saved, but calculators and fights can't use it."
        )
        return tag("span.roster__warning", text)

    def _editor(self, start: M | None) -> Html:
        texts = {"name": start.name, **self.texts_of(start)} if start else self._start
        texts = texts or self.blank_texts()
        args = {key: self.view.get(key, "") for key in ("editor", "name")}
        cancel = button("Cancel", "cancel")
        return self.form("save", self.editor, texts, cancel, submit="Save", args=args, focus=True)
