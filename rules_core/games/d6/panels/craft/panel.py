"""The saved vehicles and starships. In place of their list it may show a crew, or pasted blocks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_core.errors import BadValueError, InputError
from rules_core.fights.fields import values_of
from rules_core.forms.form import Form
from rules_core.games.d6.forms.craft_blocks import CraftBlock
from rules_core.games.d6.panels.characters.blocks import fight_link
from rules_core.games.d6.panels.characters.pasting import Paste, Read, block_at
from rules_core.games.d6.panels.craft import editor, pasted
from rules_core.games.d6.rules.craft.catalogue import CRAFT
from rules_core.games.d6.rules.craft.models import Craft
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.saved import D6_CHARACTERS, D6_CRAFT, Hangar
from rules_core.games.d6.stat_blocks.as_craft import as_craft
from rules_core.games.d6.stat_blocks.craft import ReadCraft
from rules_core.games.d6.stat_blocks.reader import read_blocks
from rules_core.panels import Change, Event, button
from rules_core.panels.roster import CLOSED, RosterPanel, with_own_name
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.storage.members import Roster, named
from rules_core.text import counted, listed, quoted

Changed = Change[Roster[Craft]]

_LIST = CLOSED | dict.fromkeys(("crew", "pasting", "pasted"), "")


class D6Craft(RosterPanel[Craft]):
    id = "d6-craft"
    document = D6_CRAFT
    reads = (D6_CHARACTERS,)
    editor = editor.CraftSheet
    noun = plural = "craft"
    link_keys = ("craft",)

    @property
    def _hangar(self) -> Hangar:
        return Hangar(members=self.value.members)

    def summary(self, member: Craft) -> str:
        people = self.read(D6_CHARACTERS).members
        crew = dict.fromkeys(filter(None, editor.crew_texts(member).values()))
        names = (name if named(people, name) else f"{name} (no longer saved)" for name in crew)
        parts = [
            f"{member.size.name}, {member.hull_name.lower()} {member.hull}",
            ", ".join(gun.name for gun in member.weapons) or "No weapons",
            f"Crewed by {listed(names)}" if crew else "",
        ]
        return ". ".join(filter(None, parts))

    def missing(self, member: Craft) -> Sequence[str]:
        scales = dict.fromkeys([member.scale, *(gun.scale for gun in member.weapons)])
        return [id for id in scales if id and id not in SCALES.by_id]

    def ready_made(self) -> Sequence[Craft]:
        return [row.craft for row in CRAFT]

    def member_from(self, inputs: Mapping[str, str]) -> Craft:
        return editor.CraftSheet(inputs).craft()

    def texts_of(self, member: Craft) -> Mapping[str, str]:
        return editor.texts_of(member)

    def card_actions(self, member: Craft) -> Content:
        crew = button("Crew", "crew", {"name": member.name}, aria_label=f"Crew of {member.name}")
        return [crew, fight_link("Add to the fight", self.root, craft=f"Saved: {member.name}")]

    def list_actions(self) -> Content:
        return button("Paste a craft", "paste")

    def saving(self, new: Craft, old: Craft | None) -> Changed:
        change = super().saving(editor.with_crew_of(new, old) if old else new, old)
        return change if self._blocks[1:] else replace(change, view=_LIST)

    def update(self, event: Event) -> Changed:
        match event.name:
            case "link":
                if not (row := CRAFT.by_id.get(event.args["craft"])):
                    raise InputError(
                        "", f"This edition has no craft {quoted(event.args['craft'])}."
                    )
                return self._starting(row.craft, row.name, _LIST)
            case "crew":
                return Change(view=_LIST | {"crew": event.args["name"]})
            case "seat":
                return self._seat(event)
            case "close":
                return Change(view=_LIST)
            case "paste":
                return Change(view=_LIST | {"pasting": "yes"})
            case "read":
                text = Paste(event.inputs).text
                said = (
                    f"Read {counted(len(read_blocks(text)), 'stat block')}. Nothing is saved yet."
                )
                return Change(said=said, view={"pasted": text})
            case "keep-craft":
                return Change(*pasted.keep(block_at(self._blocks, event.args["at"]), self._hangar))
            case "mend" if isinstance(block := block_at(self._blocks, event.args["at"]), ReadCraft):
                return self._starting(as_craft(block).craft, f"pasted block {event.args['at']}", {})
        return super().update(event)

    def _starting(self, craft: Craft, key: str, view: Mapping[str, str]) -> Changed:
        start = self.starting_from(with_own_name(craft, self.value.members), key)
        return Change(view={**view, **start})

    def _crew_form(self, craft: Craft) -> type[Form]:
        return editor.crew_form(craft, [who.name for who in self.read(D6_CHARACTERS).members])

    def _seat(self, event: Event) -> Changed:
        if not (old := named(self.value.members, event.args["name"])):
            raise InputError("", f"{quoted(event.args['name'])} is no longer saved.")
        new = editor.with_crew(old, values_of(self._crew_form(old), event.inputs))
        members = tuple(new if each is old else each for each in self.value.members)
        return Change(Hangar(members=members), f"Changed the crew of {new.name}.", _LIST)

    @property
    def _blocks(self) -> list[Read]:
        try:
            return read_blocks(self.view.get("pasted", ""))
        except BadValueError:
            return []

    def draw(self) -> Content:
        if self.view.get("editor"):
            return super().draw()
        if craft := named(self.value.members, self.view.get("crew", "")):
            return self._draw_crew(craft)
        if not self.view.get("pasting"):
            return super().draw()
        texts = {"text": self.view["pasted"]} if self.view.get("pasted") else None
        return [
            self.form(
                "read", Paste, texts, button("Close", "close"), submit="Read", focus=not texts
            ),
            (self._draw_pasted(block, str(at)) for at, block in enumerate(self._blocks)),
        ]

    def _draw_crew(self, craft: Craft) -> Content:
        nobody = not self.read(D6_CHARACTERS).members
        return [
            tag("h3", craft.name),
            draw(CraftBlock(craft), Canvas(self.root)),
            tag("p.remark", "Save a character above, and they can take a station.")
            if nobody
            else None,
            self.form(
                "seat",
                self._crew_form(craft),
                editor.crew_texts(craft),
                button("Cancel", "close"),
                submit="Save",
                args={"name": craft.name},
                fleeting=True,
            ),
        ]

    def _draw_pasted(self, block: Read, at: str) -> Html:
        body: Content = tag("p.remark", "This is a character. Paste it under D6 characters.")
        if isinstance(block, ReadCraft):
            mend = button("Edit first", "mend", {"at": at}, aria_label=f"Edit first: {block.name}")
            body = pasted.understood(block, at, self._hangar, self.root, mend)
        return tag("div.pasted", tag("h3", block.name), body, data_item=f"pasted-{at}")
