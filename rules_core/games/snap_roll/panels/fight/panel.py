"""The dogfight tracker."""

from collections.abc import Mapping, Sequence

from rules_core.errors import InputError
from rules_core.fights.lineup import find
from rules_core.fights.log import Die
from rules_core.fights.tracker import Tracker, about
from rules_core.forms.report import Block
from rules_core.games.snap_roll.fight import events
from rules_core.games.snap_roll.fight.attacks import pool_for
from rules_core.games.snap_roll.fight.state import Craft, Dogfight
from rules_core.games.snap_roll.fight.steps import step
from rules_core.games.snap_roll.panels.fight import cards, forms
from rules_core.games.snap_roll.panels.fight.attack import Waiting, attack_form, attacking
from rules_core.games.snap_roll.rules.snap import LinkedReading
from rules_core.games.snap_roll.saved import SHIPS
from rules_core.panels import Change, Event
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.storage import Document
from rules_core.storage.members import by_name

DOGFIGHT = Document(
    "snap-roll-fight",
    Dogfight,
    title="Dogfight",
    shown_on="snap-roll/fight",
    summary=lambda fight: f"{len(fight.craft)} craft in round {fight.round}",
    contents=lambda fight: by_name(fight.craft),
)

_NOTHING_CHOSEN = {"spending": "", "despair": "", "percentile": ""}


class SnapRollFight(Tracker[Dogfight, Craft]):
    id = "snap-roll-fight"
    document = DOGFIGHT
    reads = (SHIPS,)
    add_label = "Add ship"
    several_attack = False
    table_rulings = forms.TableRulings

    @property
    def members(self) -> Sequence[Craft]:
        return self.value.craft

    @property
    def _reading(self) -> LinkedReading:
        return self.remembered(forms.TableRulings).linked

    @property
    def _waiting(self) -> Waiting | None:
        if not (incoming := self.value.incoming):
            return None
        return Waiting(incoming, find(self.members, incoming.target), self._reading, self.view)

    def can_attack(self, member: Craft) -> bool:
        return not member.why_out

    def dice(self, stored: Sequence[Die]) -> Block:
        return cards.tray(stored)

    def act(self, event: Event) -> Change[Dogfight]:
        match event.name:
            case "add":
                join = forms.joining(self.read(SHIPS).members, event.inputs)
                return self._step(event, join, {"adding": ""})
            case "next-round":
                return self._step(event, events.NextRound(), {})
            case "attack":
                (attacker,), (target,) = self.named(event), self.named(event, "target")
                return self._step(event, attacking(attacker, target, event.inputs), _NOTHING_CHOSEN)
            case "choose":
                return self.looking({key: event.inputs.get(key, "") for key in _NOTHING_CHOSEN})
            case "answer":
                if not self._waiting:
                    raise InputError("", "No hit is waiting.")
                answer = self._waiting.answer(int(event.args["rolls"]), event.inputs)
                return self._step(event, answer, {})
            case _:
                (craft,) = self.named(event)
                return self._step(event, _from_card(craft, event), {"editor": ""})

    def _step(
        self, event: Event, happening: events.Event, view: Mapping[str, str]
    ) -> Change[Dogfight]:
        fight, told = step(self.value, happening, event.random, self._reading)
        return Change(fight, told.headline, view)

    def draw_adding(self, cancel: Html) -> Content:
        form = forms.adding_form(self.read(SHIPS).members)
        return self.form("add", form, None, cancel, submit="Add", focus=True)

    def draw_members(self) -> Content:
        drawn = (
            self.card(
                craft,
                cards.badges(craft),
                cards.gauges(craft),
                self._opened(craft),
                out=bool(craft.why_out),
            )
            for craft in self.members
        )
        return tag("ul.fighters", drawn)

    def _opened(self, craft: Craft) -> Content:
        if not self.is_open(craft):
            return None
        match self.view.get("editor"):
            case "correct":
                form, texts = forms.correcting_form(craft), forms.correcting_texts(craft)
                body: Content = self.editor("correct", form, texts, craft)
            case "inflict":
                body = self.editor("inflict", forms.CriticalForm, {}, craft)
            case _:
                body = cards.controls(craft, self.root)
        return tag("div.fighter__body", body)

    def draw_action(self) -> Content:
        if waiting := self._waiting:
            title = f"{waiting.incoming.attacker} hits {waiting.target.name}"
            form = self.form("choose", waiting.form(), waiting.texts, waiting.buttons(), live=True)
            return self.box(title, waiting.notes(self.root), form)
        if not (self.attackers and self.target):
            return self.hint()
        attacker, target = self.attackers[0], self.target
        pool = pool_for(attacker, target, events.GunneryCheck(attacker.id, target.id))
        args = about(attacker, target=str(target.id))
        return self.box(
            f"{attacker.name} against {target.name}",
            draw(pool, Canvas(self.root)),
            self.form("attack", attack_form(attacker), submit="Resolve", args=args),
        )


def _from_card(craft: Craft, event: Event) -> events.Event:
    match event.name:
        case "evade":
            return events.Evade(craft.id, not craft.evading)
        case "mend":
            return events.DamageControl(craft.id)
        case "repair":
            return events.Repair(craft.id, event.args["hit"])
        case "inflict":
            named = forms.CriticalForm(event.inputs)
            return events.Inflict(craft.id, named.hit.id, named.zone)
        case "correct":
            return events.Correct(forms.corrected(craft, event.inputs))
        case "leave":
            return events.Leave(craft.id)
    raise InputError("", "That is not a step that this page knows.")
