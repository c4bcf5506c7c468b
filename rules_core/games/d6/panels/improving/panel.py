"""The screens after an adventure: everyone's awards, or the rises of whoever the address names."""

from rules_core.games.d6.panels.characters.choosing import chips
from rules_core.games.d6.panels.characters.roster import (
    Changed,
    CharacterRoster,
    improving_link,
    sheet_link,
)
from rules_core.games.d6.panels.improving import awarding, buying, offers, powers
from rules_core.games.d6.rules.characters import Character
from rules_core.panels import Change, Event, fold, toggle
from rules_core.panels.roster import about
from rules_core.render.html import Content, tag
from rules_core.text import counted, listed

_EVENTS = {**awarding.EVENTS, **buying.EVENTS, **powers.EVENTS}


def _points(who: Character) -> str:
    force = counted(who.force_points, "Force Point")
    return f"{counted(who.character_points, 'Character Point')}, {force}"


class D6Improving(CharacterRoster):
    id = "d6-improving"
    address_key = "who"

    @property
    def _absent(self) -> set[str]:
        """The ids of those whom the next award leaves out."""
        return set(self.view.get("absent", "").split())

    def act(self, event: Event) -> Changed:
        if event.name == "absent":
            return Change(view={"absent": " ".join(sorted(self._absent ^ {event.args["id"]}))})
        return _EVENTS[event.name](self, event)

    def draw_screen(self) -> Content:
        who = self.value.get(self.view.get("who", ""))
        screen = who.record_id if who else "everyone"
        return tag("div.career", self._one(who) if who else self._everyone(), data_item=screen)

    def _everyone(self) -> Content:
        saved = self.value.members
        if not saved:
            make = tag("a.chip", "Make a character", href=f"{self.root}d6/making/")
            return [tag("p", "No characters are saved yet."), tag("div.panel__actions", make)]
        people = [each for each in saved if each.party or each.mine] or saved
        present = [each for each in people if each.record_id not in self._absent]
        others = [self._row(each) for each in saved if each not in people]
        return [
            tag("h2", "Award Character Points"),
            chips(
                "To whom", (toggle(it.name, "absent", about(it), on=it in present) for it in people)
            ),
            tag("p.career__note", "Tap the points that each one gains."),
            awarding.draw_award(self, present),
            tag("h2", "Settle and spend"),
            map(self._row, people),
            fold("Those outside the party", others, key="others") if others else None,
        ]

    def _row(self, who: Character) -> Content:
        return tag(
            "div.career__person",
            tag(
                "div.career__line",
                tag("span", tag("b", who.name), " ", tag("small", _points(who))),
                improving_link(self.root, who),
            ),
            awarding.draw_settling(who),
            data_item=who.record_id,
        )

    def _one(self, who: Character) -> Content:
        raised = f"Raised since the last award: {listed(who.raised)}. " if who.raised else ""
        days = f"Training comes to {counted(who.days_trained, 'day')}." if who.days_trained else ""
        return [
            tag(
                "header.career__head",
                tag("h2", who.name),
                sheet_link("Sheet", self.root, who),
                self.pass_button(who),
            ),
            tag("p.career__points", _points(who), data_points=who.character_points),
            tag("p.career__note", raised, days) if raised or days else None,
            fold("Award points", awarding.draw_award(self, [who]), key="award"),
            awarding.draw_settling(who),
            offers.draw(self, who),
            powers.draw(self, who),
            tag(
                "div.panel__actions",
                tag("a.chip", "Everyone", href=f"{self.root}d6/improving/"),
            ),
            buying.draw(self, who),
        ]
