"""The form for attacks on one target, and the events that it stands for."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules_core.errors import InputError
from rules_core.fights.fields import TYPED, values_of
from rules_core.forms.fields import Choice, Option, Switch, Whole, row_option, rows_of
from rules_core.forms.form import Field, Form
from rules_core.games.d6.fight.actions import reaction_refused
from rules_core.games.d6.fight.events import (
    Declare,
    DeclaredAttack,
    Event,
    HitDetails,
    React,
    Volley,
)
from rules_core.games.d6.fight.state import BRAWLING, Combatant
from rules_core.games.d6.forms.combat_fields import circumstances, flat_modifier_field
from rules_core.games.d6.forms.fields import MOST_ACTIONS, DamageField
from rules_core.games.d6.panels.fight.forms import minutes, reaction_options, total
from rules_core.games.d6.rules.codes import DamageCode
from rules_core.games.d6.rules.difficulty import RANGES
from rules_core.games.d6.rules.equipment import weapons_by_id
from rules_core.games.d6.rules.locations import LOCATIONS, TORSO
from rules_core.panels import form_of
from rules_core.render.controls import Slot, control, text_box
from rules_core.render.html import Content

_OPTIONS, _EACH = "Stun, aim, cover and actions", "Each attacker's weapon and range"
_MOST_MODIFIER_DICE = 30

KEPT = ("range", "reaction", "stun")
"""Choices that stay for the next attack."""


class _Damage(DamageField):
    """A bare box, like the totals beside it."""

    def echo(self, value: object) -> str:
        return ""


@control.register(_Damage)
def _damage(field: _Damage, slot: Slot) -> Content:
    return text_box(field, slot, autocapitalize="characters", data_narrow="")


def _ranges() -> list[Option[str]]:
    return [Option(row.id, row.name, row.id) for row in RANGES if row.id != BRAWLING]


def _weapons(who: Combatant) -> list[Option[str]]:
    rows = weapons_by_id() | who.arms
    groups = {
        "Carried": [id for id in who.carried if id in rows],
        "Others": [id for id in rows if id not in who.carried],
    }
    listed = (
        Option(id, row_option(rows[id]).label, id, group)
        for group in groups
        for id in groups[group]
    )
    return [Option(BRAWLING, "Bare hands", ""), *listed]


class AttackersAndTarget(NamedTuple):
    attackers: Sequence[Combatant]
    target: Combatant

    @property
    def reactions(self) -> list[Option[Any]]:
        """Those that the target may still make."""
        return [
            option
            for option in reaction_options()
            if not reaction_refused(self.target, option.value.reaction, option.value.mode)
        ]

    def form(self) -> type[Form]:
        fields: dict[str, Field[Any]] = {}
        if any(who.attack_kind == "ranged" for who in self.attackers):
            fields["range"] = Choice("Range", "short", options=_ranges)
        fields |= self._reaction_fields()
        if self.attackers:
            fields |= {
                "stun": Switch("Set to stun", "no", fold=_OPTIONS),
                "late": Switch("Attacks declared late", "no", fold=_OPTIONS),
                "location": Choice("Aim at", TORSO, options=rows_of(LOCATIONS), fold=_OPTIONS),
                "cover": Choice(
                    "Solid cover", options=circumstances("solid"), fold=_OPTIONS
                ).optional(),
                "modifier": Whole(
                    "Dice on the difficulty",
                    "0",
                    low=-_MOST_MODIFIER_DICE,
                    high=_MOST_MODIFIER_DICE,
                    fold=_OPTIONS,
                    hint="Smoke, darkness and the like. Posture is counted for you.",
                ),
                "added": flat_modifier_field(fold=_OPTIONS),
                "actions": Whole(
                    "Actions each declares",
                    low=1,
                    high=MOST_ACTIONS,
                    fold=_OPTIONS,
                    hint="This round, with any reaction.",
                ).optional(),
            }
        for who in self.attackers:
            fields |= {
                f"{key}_{who.id}": field for key, field in _own_fields(who, self.target).items()
            }
        # The folds keep one order, whichever of their fields there are.
        folds = ("", TYPED, _OPTIONS, _EACH)
        return form_of(dict(sorted(fields.items(), key=lambda pair: folds.index(pair[1].fold))))

    def _reaction_fields(self) -> dict[str, Field[Any]]:
        options, target = self.reactions, self.target
        if not options:
            return {}
        label = "Another reaction" if target.reactions else "Reaction"
        fields: dict[str, Field[Any]] = {
            "reaction": Choice(label, options=lambda: options).optional(),
            "reaction_roll": total("Reaction roll", TYPED),
        }
        if target.taken < target.declared:
            normal = tuple(option.id for option in options if option.value.mode == "normal")
            fields["reaction_late"] = Switch(
                f"On top of the {target.declared} declared", "no", when={"reaction": normal}
            )
        return fields

    def texts(self, view: Mapping[str, str]) -> dict[str, str]:
        texts = {key: view[key] for key in KEPT if key in view}
        usable = [option.id for option in self.reactions]
        if texts.get("reaction") not in usable or view.get("reactor") != str(self.target.id):
            texts["reaction"] = ""
        held = {f"weapon_{who.id}": who.held.id if who.held else BRAWLING for who in self.attackers}
        return texts | held

    def kept(self, inputs: Mapping[str, str]) -> dict[str, str]:
        view = {key: inputs[key] for key in KEPT if key in inputs}
        if self.target.reactions and not view.get("reaction"):
            view.pop("reaction", None)
        return view | {"reactor": str(self.target.id)}

    def reaction(self, inputs: Mapping[str, str]) -> React | None:
        given = values_of(self.form(), inputs)
        reacted, roll = given.get("reaction"), given.get("reaction_roll")
        if reacted is None and roll is not None:
            raise InputError("reaction", "Choose the reaction that this roll is for.")
        if reacted is None:
            return None
        return React(
            self.target.id, reacted.reaction, reacted.mode, roll, bool(given.get("reaction_late"))
        )

    def events(self, inputs: Mapping[str, str]) -> list[Event]:
        given = values_of(self.form(), inputs)
        attacks = tuple(_attack(who, given) for who in self.attackers)
        volley = Volley(self.target.id, attacks, self.reaction(inputs))
        if given["actions"] is None:
            return [volley]
        return [Declare(tuple(who.id for who in self.attackers), given["actions"]), volley]


def _own_fields(who: Combatant, target: Combatant) -> dict[str, Field[Any]]:
    """The hints are the dice to pick up."""
    typed = {"fold": TYPED, "group": who.name}
    attack = str(who.attack_dice) if who.attack_dice.can_be_rolled else "No dice"
    damage = _Damage("Damage roll", fold=TYPED, group=who.name, hint=str(who.damage_with(who.held)))
    resistance = str(target.resistance_to(who.damage_type))
    return {
        "roll": total("Attack roll", hint=attack, **typed),
        "damage": damage.optional(),
        "resistance": total("Strength roll", hint=resistance, **typed),
        "difficulty": total("Difficulty", **typed),
        "modifier_roll": total("Modifier roll", **typed),
        "cover_roll": total("Cover roll", **typed),
        "minutes": minutes(**typed),
        "weapon": Choice(
            "Weapon", options=lambda: _weapons(who), fold=_EACH, group=who.name
        ).optional(),
        "range": Choice(
            "Own range", options=_ranges, fold=_EACH, group=who.name, blank_label="As the others"
        ).optional(),
    }


def _attack(who: Combatant, given: Mapping[str, Any]) -> DeclaredAttack:
    def own(key: str) -> Any:
        return given[f"{key}_{who.id}"]

    on_stun = isinstance(own("damage"), DamageCode) and own("damage").stun
    return DeclaredAttack(
        who.id,
        range=own("range") or given.get("range", "short"),
        difficulty=own("difficulty"),
        weapon=own("weapon"),
        location=given["location"].id,
        cover=given["cover"].id if given["cover"] else "",
        cover_roll=own("cover_roll"),
        modifier=given["added"],
        modifier_dice=given["modifier"],
        modifier_roll=own("modifier_roll"),
        roll=own("roll"),
        damage=own("damage"),
        details=HitDetails(own("resistance"), own("minutes"), given["stun"] or on_stun),
        late=given["late"],
    )
