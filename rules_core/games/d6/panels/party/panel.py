"""The party's screen: a row for each of them, a roll for them all, and their healing."""

from rules_core.games.d6.forms.wording import RESULT_TONES
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster, sheet_link
from rules_core.games.d6.panels.party import healing
from rules_core.games.d6.panels.party.group_roll import LINK_KEYS, GroupRoll
from rules_core.games.d6.panels.sheet import rolling
from rules_core.games.d6.panels.sheet.section import OpenSheet
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.effects import rows_of
from rules_core.games.d6.rules.healing.medpacs import MEDPACS
from rules_core.panels import Change, Event, button, fold
from rules_core.panels.roster import about, card_button
from rules_core.render.html import Content, Html, tag
from rules_core.text import counted


def _menu(label: str, *buttons: Content) -> Html:
    summary = tag("summary.chip", "More", aria_label=f"More: {label}")
    return tag("details.menu", summary, tag("div.panel__actions", buttons))


class D6Party(CharacterRoster):
    id = "d6-party"
    link_keys = LINK_KEYS

    def act(self, event: Event) -> Changed:
        people = self.value
        match event.name:
            case "reset-party":
                members = (each.reset() if each.party else each for each in people.members)
                return Change(people.with_members(members), "The party is as good as new.")
            case name if act := rolling.SECTION.events.get(name):
                return act(OpenSheet(self, self.concerned(event)), event)
        return GroupRoll(self).act(event) or healing.act(self, event) or super().act(event)

    def draw_screen(self) -> Content:
        if self.view.get("editor"):
            return self._editor()
        party = [who for who in self.value.members if who.party]
        if not party:
            return [tag("p.roster__empty", "Nobody is in the party yet."), self._upkeep(party)]
        return tag(
            "div.party",
            tag("ul.party__rows", map(self._row, party)),
            GroupRoll(self).draw(),
            fold("Add someone, or start afresh", self._upkeep(party)),
            healing.draw(self),
        )

    def _row(self, who: Character) -> Html:
        acting = OpenSheet(self, who).acting
        state = acting.state.name + (", stabilised" if who.stabilised else "")
        figures = [
            counted(who.character_points, "Character Point"),
            counted(who.force_points, "Force Point"),
            counted(who.credits, "credit"),
            counted(who.medpacs, "medpac") if who.medpacs else "",
            counted(who.dark_side_points, "Dark Side Point") if who.dark_side_points else "",
            "Turned" if who.has_turned else "",
            *(f"{row.name} is on" for _, row in rows_of((*acting.effects, *who.powers_up))),
        ]
        return tag(
            "li",
            tag(
                "p",
                sheet_link(tag("b", who.name), self.root, who, "a"),
                " ",
                tag(f"span.party__state.{RESULT_TONES.get(acting.state.id, 'bad')}", state),
            ),
            card_button("Treat", "treat", who) if who.injury in MEDPACS.by_id else None,
            tag("small", " · ".join(it.replace(" ", "\xa0") for it in figures if it)),
            _menu(
                who.name,
                self.pass_button(who),
                card_button("Edit", "edit", who),
                card_button("Copy", "new", who),
                card_button(
                    "Leave the party", "party", who, aria_label=f"Leave the party: {who.name}"
                ),
                card_button("Delete", "delete", who),
            ),
            self._sure(who) if self.view.get("deleting") == who.record_id else None,
            data_item=who.record_id,
        )

    def _upkeep(self, party: list[Character]) -> Html:
        others = (who for who in self.value.members if not who.party)
        worn = any(who != who.reset() for who in party)
        reset = "Wipe all wounds, and give back what was spent"
        return tag(
            "div.panel__actions",
            (button(f"Add {it.name}", "party", about(it)) for it in others),
            tag("a.chip", "Make a character", href=f"{self.root}d6/making/"),
            tag("a.chip", "Add one from a sheet", href=f"{self.root}saved/#d6-characters"),
            tag("a.chip", "Award points", href=f"{self.root}d6/improving/") if party else None,
            healing.new_day_button(self.value.members),
            button(reset, "reset-party") if worn else None,
        )
