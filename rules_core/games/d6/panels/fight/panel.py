"""The D6 fight tracker."""

from collections.abc import Mapping, Sequence

from rules_core.errors import InputError
from rules_core.fights.fields import values_of
from rules_core.fights.lineup import families
from rules_core.fights.log import Die
from rules_core.fights.log_view import cited
from rules_core.fights.tracker import Tracker, about
from rules_core.forms.report import Block
from rules_core.games.d6.fight import events
from rules_core.games.d6.fight.state import Combatant, Fight
from rules_core.games.d6.fight.steps import step
from rules_core.games.d6.panels.characters.editor import Sheet
from rules_core.games.d6.panels.fight import cards, forms
from rules_core.games.d6.panels.fight.volley import AttackersAndTarget
from rules_core.games.d6.rules.reactions import MODE_RULES
from rules_core.games.d6.saved import D6_CHARACTERS, character_from_v1
from rules_core.panels import Change, Event, button
from rules_core.render.html import Content, Html, tag
from rules_core.storage import Document
from rules_core.storage.members import by_name
from rules_core.text import counted, listed

D6_FIGHT = Document(
    "d6-fight",
    Fight,
    title="D6 fight",
    shown_on="d6/fight",
    summary=lambda fight: f"{counted(len(fight.combatants), 'combatant')} in round {fight.round}",
    contents=lambda fight: by_name(fight.combatants),
    version=2,
    migrations=[
        lambda data: data | {"combatants": list(map(character_from_v1, data.get("combatants", [])))}
    ],
)

_MOST_NAMED = 2


class D6Fight(Tracker[Fight, Combatant]):
    id = "d6-fight"
    document = D6_FIGHT
    reads = (D6_CHARACTERS,)
    add_label = "Add combatant"
    several_attack = True
    table_rulings = forms.TableRulings

    @property
    def members(self) -> Sequence[Combatant]:
        return self.value.combatants

    @property
    def _dying(self) -> list[Combatant]:
        return [who for who in self.members if who.is_dying]

    def can_attack(self, member: Combatant) -> bool:
        return not member.restriction

    def dice(self, stored: Sequence[Die]) -> Block:
        return cards.tray(stored)

    def act(self, event: Event) -> Change[Fight]:
        match event.name:
            case "add":
                join = forms.joining(self.read(D6_CHARACTERS).members, event.inputs)
                return self._steps(event, [join], {"adding": ""})
            case "next-round":
                typed = values_of(forms.death_roll_form(self._dying), event.inputs)
                rolls = {who.id: typed[f"death_{who.id}"] for who in self._dying}
                return self._steps(event, [events.NextRound(rolls)], {})
            case "resolve" | "react":
                return self._attack(event)
            case _:
                (who,) = self.named(event)
                return self._steps(event, [_from_card(who, event)], {"editor": ""})

    def _attack(self, event: Event) -> Change[Fight]:
        sides = AttackersAndTarget(self.attackers, *self.named(event))
        if event.name == "resolve" and sides.attackers:
            return self._steps(event, sides.events(event.inputs), sides.kept(event.inputs))
        if not (reaction := sides.reaction(event.inputs)):
            raise InputError("reaction", "Choose a reaction, or someone to attack.")
        return self._steps(event, [reaction], sides.kept(event.inputs))

    def _steps(
        self, event: Event, happenings: Sequence[events.Event], view: Mapping[str, str]
    ) -> Change[Fight]:
        table = self.remembered(forms.TableRulings)
        rulings = events.Rulings(table.wild, table.tie, table.full_covers == "all")
        fight = self.value
        for happening in happenings:
            fight, told = step(fight, happening, event.random, rulings)
        return Change(fight, told.headline, view)

    def draw_adding(self, cancel: Html) -> Content:
        form = forms.adding_form(self.read(D6_CHARACTERS).members)
        return self.form("add", form, forms.STARTING_GEAR, cancel, submit="Add", focus=True)

    def draw_next_round(self) -> Content:
        rolls = forms.death_roll_form(self._dying)
        return self.form("next-round", rolls, submit="Next round")

    def draw_members(self) -> Content:
        drawn = (
            self.card(
                who,
                cards.badges(who),
                self._opened(who),
                out=who.is_out,
                flag=cards.penalty(who),
            )
            for who in self.members
        )
        able = [who for who in self.members if self.can_attack(who) and who is not self.target]
        squads = [
            self.side_button(f"Attack with every {name}", "attackers", squad)
            for name, squad in families(able).items()
            if len(squad) > 1
        ]
        return [tag("ul.fighters", drawn), tag("div.panel__actions", squads) if squads else None]

    def _opened(self, who: Combatant) -> Content:
        if not self.is_open(who):
            return None
        match self.view.get("editor"):
            case "correct":
                body: Content = self.editor(
                    "correct", forms.Condition, forms.condition_texts(who), who
                )
            case "sheet":
                body = self.editor("sheet", Sheet, forms.sheet_texts(who), who)
            case "hurt":
                body = self.editor("hurt", forms.Harm, {}, who)
            case _:
                body = cards.controls(who, self.root)
        return tag("div.fighter__body", body)

    def draw_action(self) -> Content:
        target, attackers = self.target, self.attackers
        if not target:
            return self.hint()
        sides = AttackersAndTarget(attackers, target)
        names = [who.name for who in attackers]
        who = listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "attacker")
        notes = [
            tag(
                "p.fight__note",
                f"{reacted} stands.",
                cited([MODE_RULES[reacted.mode]], self.root),
            )
            for reacted in target.reactions
        ]
        if target.restriction:
            text = f"{target.name} {target.restriction.text}, and can't react."
            notes.append(tag("p.fight__note", text, cited([target.restriction.rule], self.root)))
        if not attackers:
            notes.append(tag("p.fight__note", "Choose who attacks."))
        react = button("React only", "react", about(target)) if sides.reactions else None
        form = self.form(
            "resolve",
            sides.form(),
            sides.texts(self.view),
            react,
            submit="Resolve" if attackers else "",
            args=about(target),
        )
        title = f"{who} against {target.name}" if attackers else f"Against {target.name}"
        return self.box(title, notes, form)


def _from_card(who: Combatant, event: Event) -> events.Event:
    match event.name:
        case "declare":
            return events.Declare((who.id,), max(0, who.declared + int(event.args["change"])))
        case "act":
            return events.Act(who.id)
        case "move":
            return events.Move(who.id, event.args["posture"])
        case "tend":
            return events.Tend(who.id, event.args["care"])
        case "hurt":
            return forms.hurting(who, event.inputs)
        case "correct":
            return events.Correct(forms.with_condition(who, event.inputs))
        case "sheet":
            return events.Correct(forms.with_sheet(who, event.inputs))
        case "leave":
            return events.Leave(who.id)
    raise InputError("", "That is not a step that this page knows.")
