"""The screens on which a character is made. Until it is saved, the draft is only in the view."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace

from rules_core.errors import InputError
from rules_core.forms.form import Form
from rules_core.games.d6.careers.drafts import Draft
from rules_core.games.d6.careers.faults import faults_of, in_dice
from rules_core.games.d6.careers.species import SPECIES
from rules_core.games.d6.careers.templates import TEMPLATES
from rules_core.games.d6.panels.characters.blocks import character_block
from rules_core.games.d6.panels.characters.choosing import broken
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster, sheet_link
from rules_core.games.d6.panels.making import attributes, gear, powers, skills
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.craft.catalogue import CRAFT
from rules_core.games.d6.saved import D6_CRAFT
from rules_core.panels import Change, Event, button, fold
from rules_core.panels.roster import Name
from rules_core.render.html import Content, Html, tag
from rules_core.text import counted, listed, quoted

PARTS = (
    attributes.PART,
    skills.PART,
    powers.PART,
    skills.SPECIALISATIONS,
    skills.OTHERS,
    attributes.FORCE,
    gear.PART,
)
"""From the top."""

_EVENTS = {name: act for part in PARTS for name, act in part.events.items()}
_AFRESH = dict.fromkeys(("draft", "choosing", "finishing", "made"), "")


class _Naming(Form):
    name = Name("Name").optional()


def _as_view(draft: Draft) -> dict[str, str]:
    return _AFRESH | {"draft": json.dumps(asdict(draft))}


def _started(args: Mapping[str, str]) -> Draft:
    kind = "template" if "template" in args else "species"
    if kind == "template" and (template := TEMPLATES.by_id.get(args[kind])):
        return Draft.of_template(template)
    if kind == "species" and (species := SPECIES.by_id.get(args[kind])):
        return Draft.of_species(species)
    raise InputError("", f"This edition has no {kind} {quoted(args[kind])}.")


def _left(draft: Draft) -> list[str]:
    """What is still to be spent."""
    pips = 0 if draft.shares_dice else draft.pips_left
    gift = any(each.gifts for each in draft.traits) and not draft.gifts
    left = {
        f"{in_dice(pips)} for attributes": pips > 0,
        f"{draft.dice_left}D{'' if draft.shares_dice else ' for skills'}": draft.dice_left > 0,
        counted(draft.specialisations_left, "specialisation"): draft.specialisations_left > 0,
        f"{counted(draft.picks_left, 'pick')} of powers": draft.picks_left > 0,
        "your species' gift": gift,
    }
    return [text for text, is_left in left.items() if is_left]


class D6Making(CharacterRoster):
    id = "d6-making"
    link_keys = ("template", "species")

    @property
    def draft(self) -> Draft | None:
        return Draft(**json.loads(text)) if (text := self.view.get("draft")) else None

    def act(self, event: Event) -> Changed:
        match event.name:
            case "link" | "begin":
                return Change(view=_as_view(_started(event.args)))
            case "view":
                return Change(view={key: it for key, it in event.args.items() if key in _AFRESH})
        if not (draft := self.draft):
            raise InputError("", "Choose a template or a species first.")
        if event.name == "make":
            return self._make(draft, event)
        return Change(view=_as_view(_EVENTS[event.name](draft, event)))

    def _make(self, draft: Draft, event: Event) -> Changed:
        name = _Naming(event.inputs).name or self.value.free_name(draft.title)
        overruled = " ".join(each.text for each in faults_of(draft))
        notes = [f"Allowed by the gamemaster: {overruled}"] if overruled else []
        who = replace(draft.character(name, notes), record_id=self.value.new_id(event.random))
        # The draft stays, so that Undo comes back to it.
        change = replace(self.saving(who, None), view={"made": who.record_id})
        if not (draft.template and draft.template.craft):
            return change
        hangar, craft = self.read(D6_CRAFT), CRAFT[draft.template.craft].craft
        ship = hangar.as_new(replace(craft, pilot=who.record_id), event.random)
        said = f"Added {who.name}, with a {ship.name} among your craft."
        return replace(change, said=said, also={D6_CRAFT.name: hangar.with_record(ship)})

    def draw_screen(self) -> Content:
        draft = self.draft
        if who := self.value.get(self.view.get("made", "")):
            screen, content = "made", self._made(who)
        elif draft and not self.view.get("choosing"):
            screen, content = "draft", self._drafting(draft)
        else:
            screen, content = "starts", self._beginnings(draft)
        return tag("div.career", content, data_item=screen, data_screen=screen)

    def _beginnings(self, draft: Draft | None) -> Content:
        templates = (
            button([it.name, " ", tag("small", it.best)], "begin", {"template": it.id})
            for it in TEMPLATES
        )
        species = (button(it.name, "begin", {"species": it.id}) for it in SPECIES)
        back = draft and button(f"Go on with your {draft.title}", "view", {"choosing": ""})
        return [
            tag("div.panel__actions", back) if back else None,
            tag("h2", "Choose a template"),
            tag("div.career__starts", templates),
            fold("Or build your own from a species", tag("div.career__starts", species), key="own"),
        ]

    def _drafting(self, draft: Draft) -> Content:
        template, species = draft.template, draft.species
        facts = [species.name if species and template else "", f"Move {draft.move}"]
        notes = (row.note for row in (template, species) if row)
        return [
            tag(
                "header.career__head",
                tag("h2", draft.title),
                button("Choose again", "view", {"choosing": "yes"}),
            ),
            tag("p.career__note", f"{', '.join(filter(None, facts))}. ", " ".join(notes)),
            (part.draw(draft, self) for part in PARTS),
            self._tally(draft),
        ]

    def _tally(self, draft: Draft) -> Html:
        left, faults = _left(draft), faults_of(draft)
        count = f"Left: {listed(left)}" if left else "All your dice are spent."
        finishing = not left or self.view.get("finishing")
        save = "The gamemaster allows it: save" if faults else "Save"
        return tag(
            "section.sheet.career__tally",
            tag(
                "div.sheet__head",
                tag("h3", count, aria_live="polite", data_dice_left=draft.dice_left),
                None if finishing else button("Finish now", "view", {"finishing": "yes"}),
            ),
            broken(faults, self.root),
            self.form("make", _Naming, submit=save) if finishing else None,
            aria_label="Dice left",
        )

    def _made(self, who: Character) -> Content:
        return [
            tag("h2", f"{who.name} is ready"),
            tag(
                "div.panel__actions",
                sheet_link("Open the sheet", self.root, who, "a.chip.chip--main"),
                self.pass_button(who),
                button("Make another", "view", _AFRESH),
            ),
            character_block(who),
        ]
