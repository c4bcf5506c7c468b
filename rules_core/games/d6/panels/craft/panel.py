"""The saved vehicles and starships. In place of their list it may show a crew, or pasted blocks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_core.encounters.prepared import prepared_for
from rules_core.errors import InputError
from rules_core.fights.fields import values_of
from rules_core.fights.records import RosterInPlay
from rules_core.games.d6.encounter.form import D6_ENCOUNTERS
from rules_core.games.d6.encounter.scene import keeping_craft
from rules_core.games.d6.forms.craft_blocks import CraftBlock
from rules_core.games.d6.forms.mending import mended_key, record_named, repair_address, repaired
from rules_core.games.d6.panels.characters import pasting
from rules_core.games.d6.panels.characters.blocks import fight_link
from rules_core.games.d6.panels.characters.pasting import Read, block_at
from rules_core.games.d6.panels.craft import editor, pasted
from rules_core.games.d6.panels.fight import panel as fight
from rules_core.games.d6.panels.fight.document import D6_FIGHT
from rules_core.games.d6.rules.craft.catalogue import CRAFT
from rules_core.games.d6.rules.craft.models import Craft
from rules_core.games.d6.rules.craft.vessels import Vessel
from rules_core.games.d6.rules.faults import craft_faults
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.saved import D6_CHARACTERS, D6_CRAFT, Hangar
from rules_core.games.d6.stat_blocks.as_craft import as_craft
from rules_core.games.d6.stat_blocks.craft import ReadCraft
from rules_core.panels import Change, Event, button
from rules_core.panels.roster import CLOSED, about, card_button
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.storage.comparing import Facts, facts_of
from rules_core.storage.records import Roster
from rules_core.tables.library import per_object
from rules_core.text import counted, listed, quoted

Changed = Change[Roster[Craft]]

_LIST = CLOSED | pasting.NO_PASTE | {"crew": ""}


class D6Craft(RosterInPlay[Craft]):
    id = "d6-craft"
    document = D6_CRAFT
    reads = (D6_CHARACTERS, D6_FIGHT, D6_ENCOUNTERS)
    tracker = fight.D6Fight
    editor = editor.CraftSheet
    noun = plural = "craft"
    link_keys = ("craft", mended_key(id))

    @property
    def _hangar(self) -> Hangar:
        return Hangar(members=self.value.members)

    @property
    def _names(self) -> dict[str, str]:
        return {who.record_id: who.name for who in self.read(D6_CHARACTERS).members}

    def dependants(self, member: Craft) -> Sequence[str]:
        scenes = self.read(D6_ENCOUNTERS).holding(member.record_id)
        return [*super().dependants(member), *prepared_for(member.name, scenes)]

    def deleting(self, member: Craft) -> Changed:
        scenes = self.read(D6_ENCOUNTERS)
        kept = (replace(it, inputs=keeping_craft(it.inputs, member)) for it in scenes.members)
        also: dict[str, object] = {D6_ENCOUNTERS.name: scenes.with_members(kept)}
        return replace(super().deleting(member), also=also)

    def summary(self, member: Craft) -> str:
        crew = [self._names[id] for id in member.crew if id in self._names]
        parts = [
            _condition(member),
            f"{member.size.name}, {member.hull_name.lower()} {member.hull}",
            ", ".join(gun.name for gun in member.weapons) or "No weapons",
            f"Crewed by {listed(crew)}" if crew else "",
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
        here = self.fight.member_for(member.record_id)
        return [
            card_button("Crew", "crew", member, aria_label=f"Crew of {member.name}"),
            None if here else fight_link("Add to the fight", self.root, craft=member.record_id),
            (
                tag(
                    "a.chip",
                    f"Repair the {fault.name}",
                    href=self.root + repair_address(self.id, member.record_id, fault),
                )
                for fault in craft_faults(member)
            ),
            card_button("Repair and rearm", "repair", member) if _condition(member) else None,
            self.pass_button(member),
        ]

    def facts(self, record: Craft) -> Mapping[str, Facts]:
        crew = {"Crew": listed(self._names.get(id, "someone not saved here") for id in record.crew)}
        guns = tuple(replace(gun, gunner="") for gun in record.weapons)
        own = {"pilot": crew, "shield_operator": {}, "weapons": facts_of("weapon", guns)}
        return {**super().facts(record), **own}

    def list_actions(self) -> Content:
        return button("Paste a craft", "paste")

    def with_edits(self, opened: Craft, edited: Craft, current: Craft) -> Craft:
        return editor.rearmed(super().with_edits(opened, edited, current), current)

    def saving(self, new: Craft, old: Craft | None) -> Changed:
        change = super().saving(new, old)
        return change if self._blocks[1:] else replace(change, view=_LIST)

    def act(self, event: Event) -> Changed:
        match event.name:
            case "link" if link := event.args.get(mended_key(self.id)):
                old = self.value.find(record_named(link))
                new, said = repaired(link, craft_faults(old), old.name)
                return Change(self.value.with_record(new), said)
            case "link":
                if not (row := CRAFT.by_id.get(event.args["craft"])):
                    raise InputError(
                        "", f"This edition has no craft {quoted(event.args['craft'])}."
                    )
                return self._starting(row.craft, row.name, _LIST)
            case "crew":
                return Change(view=_LIST | {"crew": event.args["id"]})
            case "repair":
                craft = self.concerned(event).repaired()
                return Change(self.value.with_record(craft), f"{craft.name} is as good as new.")
            case "seat":
                return self._seat(event)
            case "close":
                return Change(view=_LIST)
            case "paste":
                return Change(view=_LIST | {"pasting": "yes"})
            case name if name in pasting.EVENTS:
                return pasting.reread(self.view, event)
            case "keep-craft":
                block = block_at(self._blocks, event.args["at"])
                return Change(*pasted.keep(block, self._hangar, event.random))
            case "mend" if isinstance(block := block_at(self._blocks, event.args["at"]), ReadCraft):
                return self._starting(as_craft(block), f"pasted block {event.args['at']}", {})
        return super().act(event)

    def _starting(self, craft: Craft, key: str, view: Mapping[str, str]) -> Changed:
        start = self.starting_from(replace(craft, name=self.value.free_name(craft.name)), key)
        return Change(view={**view, **start})

    def _seat(self, event: Event) -> Changed:
        old = self.concerned(event)
        new = editor.with_crew(old, values_of(editor.crew_form(old, self._names), event.inputs))
        return Change(self.value.with_record(new), f"Changed the crew of {new.name}.", _LIST)

    @property
    def _blocks(self) -> list[Read]:
        return pasting.blocks_in(self.view)

    def draw(self) -> Content:
        if self.view.get("editor"):
            return super().draw()
        if craft := self.value.get(self.view.get("crew", "")):
            return self._draw_crew(craft)
        if not self.view.get("pasting"):
            return super().draw()
        cards = (self._draw_pasted(block, str(at)) for at, block in enumerate(self._blocks))
        return [pasting.draw_box(self), cards]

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
                editor.crew_form(craft, self._names),
                {key: id for key, id in editor.crew_texts(craft).items() if id in self._names},
                button("Cancel", "close"),
                submit="Save",
                args=about(craft),
                fleeting=True,
            ),
        ]

    def _draw_pasted(self, block: Read, at: str) -> Html:
        body: Content = tag("p.remark", "This is a character. Paste it under D6 characters.")
        if isinstance(block, ReadCraft):
            mend = button("Edit first", "mend", {"at": at}, aria_label=f"Edit first: {block.name}")
            own_text = pasting.own_text(self, block)
            body = pasted.understood(block, at, self._hangar, self.root, own_text, mend)
        return tag("div.pasted", tag("h3", block.name), body, data_item=f"pasted-{at}")


@per_object
def _condition(craft: Craft) -> str:
    """What fights have done to it, or nothing."""
    vessel = Vessel.of(craft)
    level = "Destroyed" if vessel.destroyed else vessel.damage.name if vessel.damage else "Damaged"
    used = f"{counted(sum(craft.shots_used.values()), 'shot')} used"
    said = [level if craft.damage else "", used if any(craft.shots_used.values()) else ""]
    return ". ".join(filter(None, said))
