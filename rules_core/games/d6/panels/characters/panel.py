"""The saved D6 characters. In place of their list it may show pasted stat blocks."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from rules_core.errors import InputError
from rules_core.games.d6.forms.mending import mended_key, record_named, repaired
from rules_core.games.d6.panels.characters import pasting
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster, sheet_link
from rules_core.games.d6.panels.craft import pasted
from rules_core.games.d6.rules.cast import CHARACTERS
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.faults import armour_faults
from rules_core.games.d6.saved import D6_CRAFT
from rules_core.games.d6.stat_blocks.characters import ReadCharacter
from rules_core.panels import Change, Event, button
from rules_core.panels.roster import CLOSED, party_button
from rules_core.probability import RandomSource
from rules_core.render.html import Content, tag
from rules_core.text import listed, quoted

_LIST = CLOSED | pasting.NO_PASTE
_MENDING = "pasted block "


class D6Characters(CharacterRoster):
    id = "d6-characters"
    link_keys = ("block", "start", mended_key(id))

    def card_actions(self, member: Character) -> Content:
        return [sheet_link("Sheet", self.root, member), party_button(member, member.party)]

    def list_actions(self) -> Content:
        return [
            tag("a.chip", "Make from a template", href=f"{self.root}d6/making/"),
            button("Paste stat blocks", "paste"),
            tag("a.chip", "The party", href=f"{self.root}d6/party/"),
        ]

    def act(self, event: Event) -> Changed:
        match event.name:
            case "link" if link := event.args.get(mended_key(self.id)):
                old = self.value.find(record_named(link))
                new, said = repaired(link, armour_faults(old), old.name)
                return Change(self.value.with_record(new), said)
            case "link":
                return self._follow(event.args)
            case "close":
                return Change(view=_LIST)
            case "keep-craft":
                block = pasting.block_at(self._blocks, event.args["at"])
                hangar, said = pasted.keep(block, self.read(D6_CRAFT), event.random)
                return Change(said=said, also={D6_CRAFT.name: hangar})
            case name if name in pasting.EVENTS:
                return pasting.reread(self.view, event)
            case "paste" | "keep" | "mend":
                return self._paste(event)
        return super().act(event)

    def _follow(self, query: Mapping[str, str]) -> Changed:
        if "block" in query:
            try:
                text = pasting.Paste({"text": query["block"]}).text
            except InputError as error:
                raise InputError("", f"The link's character can't be read. {error}") from None
            said = "This character came with the link. Nothing is saved yet."
            return Change(said=said, view=_LIST | {"pasting": "yes", "pasted": text})
        if not (row := CHARACTERS.by_id.get(query["start"])):
            raise InputError("", f"This edition has no character {quoted(query['start'])}.")
        return Change(view=_LIST | self.starting_from(row.character, row.name))

    def saving(self, new: Character, old: Character | None) -> Changed:
        change = super().saving(new, old)
        view = dict(change.view)
        if not old and self.view.get("id", "").startswith(_MENDING):
            at = self.view["id"].removeprefix(_MENDING)
            saved_as = {at: who.record_id for at, who in (self._saved_as | {at: new}).items()}
            view["saved_as"] = json.dumps(saved_as)
        return replace(change, view=view)

    @property
    def _blocks(self) -> list[pasting.Read]:
        return pasting.blocks_in(self.view)

    @property
    def _saved_as(self) -> dict[str, Character]:
        """By a pasted block's place. Undo may have taken one back."""
        ids = cast(dict[str, str], json.loads(self.view.get("saved_as", "{}")))
        return {at: who for at, id in ids.items() if (who := self.value.get(id))}

    def _paste(self, event: Event) -> Changed:
        if event.name == "paste":
            return Change(view=_LIST | {"pasting": "yes"})
        at = event.args.get("at")
        if event.name == "mend":
            block = pasting.block_at(self._blocks, at or "")
            if not isinstance(block, ReadCharacter):
                raise InputError("", "That stat block is no longer here.")
            who = self.value.as_new(pasting.to_mend(block), event.random)
            return Change(view=self.starting_from(who, f"{_MENDING}{at}"))
        return self._keep(at, event.random)

    def _keep(self, only: str | None, random: RandomSource) -> Changed:
        people, saved_as = self.value, self._saved_as
        for at, who in pasting.unsaved(self._blocks, saved_as).items():
            if only in (None, at):
                saved_as[at] = people.as_new(who, random)
                people = people.with_record(saved_as[at])
        added = listed(each.name for each in people.members[len(self.value.members) :])
        said = f"Added {added}." if added else "That is already saved."
        ids = {at: who.record_id for at, who in saved_as.items()}
        return Change(people, said, {"saved_as": json.dumps(ids)})

    def draw(self) -> Content:
        if self.view.get("editor") or not self.view.get("pasting"):
            return super().draw()
        return [pasting.draw_box(self), pasting.preview(self, self._saved_as, self.read(D6_CRAFT))]
