"""A panel that adds, edits and deletes one game's saved characters."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from rules_core.errors import BadValueError, InputError
from rules_core.forms.form import Field, Form
from rules_core.panels import Change, Event, Panel, button
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import LONGEST_NAME, MOST_MEMBERS, Member, Roster, named
from rules_core.text import quoted

M = TypeVar("M", bound=Member)

_CLOSED = {"editor": "", "name": ""}


class Name(Field[str]):
    """A character's name, which can't be blank."""

    longest: ClassVar[int] = LONGEST_NAME

    def parse(self, text: str) -> str:
        if not text:
            raise BadValueError("This needs a name.")
        return " ".join(text.split())


class RosterPanel(Panel[Roster[M]]):
    """A list of saved characters, with an editor.

    The view's `editor` is `edit` for the member called `name`, or `new` for a copy of them.
    """

    noun: ClassVar[str] = "character"
    editor: ClassVar[type[Form]]

    def member_from(self, inputs: Mapping[str, str]) -> M:
        raise NotImplementedError

    def texts_of(self, member: M) -> Mapping[str, str]:
        raise NotImplementedError

    def summary(self, member: M) -> str:
        raise NotImplementedError

    def ready_made(self) -> Sequence[M]:
        return ()

    def blank_texts(self) -> Mapping[str, str]:
        return {}

    def update(self, event: Event) -> Change[Roster[M]]:
        name = event.args.get("name", "")
        match event.name:
            case "new" | "edit":
                return Change(view={"editor": event.name, "name": name})
            case "save":
                replaces = event.args["editor"] == "edit"
                old = named(self.value.members, name) if replaces else None
                return self._saved(self.member_from(event.inputs), old)
            case "delete":
                kept = tuple(member for member in self.value.members if member.name != name)
                return Change(self.document.kind(members=kept), f"Deleted {name}.", _CLOSED)
            case _:
                return Change(view=_CLOSED)

    def _saved(self, new: M, old: M | None) -> Change[Roster[M]]:
        members = self.value.members
        if named(members, new.name) not in (None, old):
            raise InputError("name", f"{quoted(new.name)} is already saved. Try another name.")
        if old is None and len(members) >= MOST_MEMBERS:
            raise InputError("name", f"The limit is {MOST_MEMBERS} saved. Delete one first.")
        changed = (*members, new) if old is None else (new if m is old else m for m in members)
        said = f"{'Added' if old is None else 'Changed'} {new.name}."
        return Change(self.document.kind(members=tuple(changed)), said, _CLOSED)

    def draw(self) -> Content:
        members, editor = self.value.members, self.view.get("editor")
        name = self.view.get("name", "")
        edited = named(members, name) if editor == "edit" else None
        items = [
            tag(
                "li",
                self._editor(each) if each is edited else self._card(each),
                data_item=each.name,
            )
            for each in members
        ]
        listing = tag("ul.roster", items) if items else None
        if editor and not edited:
            # If another tab has deleted the one being edited, what was typed can still be saved.
            return [listing, self._editor(named((*members, *self.ready_made()), name))]
        starts = (
            button(f"Start from {each.name}", "new", {"name": each.name})
            for each in self.ready_made()
        )
        return [
            listing or tag("p.roster__empty", f"No {self.noun}s are saved yet."),
            tag(
                "div.panel__actions",
                button(f"Add {self.noun}", "new", style="chip chip--main"),
                starts,
            ),
        ]

    def _card(self, member: M) -> Html:
        def act(text: str, event: str) -> Html:
            return button(text, event, {"name": member.name}, aria_label=f"{text} {member.name}")

        return tag(
            "div.roster__card",
            tag("p", tag("b", member.name), tag("span", f"{self.summary(member)}.")),
            tag(
                "div.panel__actions",
                act("Edit", "edit"),
                act("Copy", "new"),
                act("Delete", "delete"),
            ),
        )

    def _editor(self, start: M | None) -> Html:
        texts = {"name": start.name, **self.texts_of(start)} if start else self.blank_texts()
        args = {key: self.view.get(key, "") for key in _CLOSED}
        cancel = button("Cancel", "cancel")
        return self.form("save", self.editor, texts, cancel, submit="Save", args=args, focus=True)
