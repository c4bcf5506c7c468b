"""The sheet's screen. Its address names the character, or else it shows the reader's own."""

from collections.abc import Mapping
from dataclasses import replace

from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster, sheet_link
from rules_core.games.d6.panels.sheet import (
    as_text,
    defending,
    force,
    gear,
    heading,
    rolling,
    rounds,
    skills,
    using_powers,
    vitals,
)
from rules_core.games.d6.panels.sheet.section import OpenSheet
from rules_core.games.d6.rules.characters import Character
from rules_core.panels import Change, Event
from rules_core.render.html import Content, tag
from rules_core.storage.members import named

SECTIONS = (
    as_text.SECTION,
    heading.SECTION,
    vitals.SECTION,
    rounds.SECTION,
    force.UP,
    gear.WEAPONS,
    force.SECTION,
    skills.SECTION,
    gear.SECTION,
    rounds.OTHER_EFFECTS,
    gear.ATTACK,
    defending.SECTION,
    using_powers.SECTION,
    rolling.SECTION,
)
"""From the top. The trays stay last, at the foot of the screen."""

_EVENTS = {name: act for section in SECTIONS for name, act in section.events.items()}


class D6Sheet(CharacterRoster):
    id = "d6-sheet"
    address_key = "who"

    @property
    def shown(self) -> Character | None:
        if id := self.view.get("who"):
            # The search knows only the name of one who was stored before there were ids.
            return self.value.get(id) or named(self.value.members, id)
        return next((each for each in self.value.members if each.mine), None)

    def act(self, event: Event) -> Changed:
        if event.name == "screen":
            return Change(view={"screen": event.args.get("screen", "")})
        if act := _EVENTS.get(event.name):
            return act(OpenSheet(self, self.concerned(event)), event)
        return super().act(event)

    def after_taking(self, record: Character) -> Mapping[str, str]:
        return {"who": record.record_id}

    def saving(self, new: Character, old: Character | None) -> Changed:
        change = super().saving(new, old)
        afresh = {} if old else dict.fromkeys(self.view, "") | {"who": new.record_id}
        return replace(change, view={**change.view, **afresh})

    def draw_screen(self) -> Content:
        if self.view.get("editor"):
            return self._editor()
        if not (who := self.shown):
            return self._choice()
        sheet, screen = OpenSheet(self, who), self.view.get("screen", "")
        return tag(
            "div.character",
            self._sure(who) if self.view.get("deleting") else None,
            (each.draw(sheet) for each in SECTIONS if each.screen == screen),
            data_item=f"sheet-{who.record_id}",
        )

    def _choice(self) -> Content:
        people = self.value.members
        said = "Whose sheet do you want?" if people else "No characters are saved yet."
        gone = "That character isn't saved on this device. " if self.view.get("who") else ""
        return [
            tag("p", gone, said),
            tag("div.panel__actions", (sheet_link(it.name, self.root, it) for it in people)),
            tag(
                "div.panel__actions",
                tag("a.chip", "Make a character", href=f"{self.root}d6/making/"),
                tag("a.chip", "Add a character", href=f"{self.root}saved/#d6-characters"),
            ),
        ]
