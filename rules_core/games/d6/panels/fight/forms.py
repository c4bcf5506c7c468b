"""The forms that add and correct a D6 combatant."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_core.errors import InputError
from rules_core.fights import fields
from rules_core.fights.fields import NEW, TYPED, Total, count
from rules_core.forms.fields import Choice, Option, Switch, one_of, rows_of
from rules_core.forms.form import Form
from rules_core.games.d6.fight.events import HitDetails, Hurt, Join
from rules_core.games.d6.fight.state import PRONE, Combatant, RolledReaction
from rules_core.games.d6.forms.combat_fields import DAMAGE_TYPES, FULL_COVERS, TIE
from rules_core.games.d6.forms.fields import WILD, DamageField
from rules_core.games.d6.panels.characters.editor import Sheet
from rules_core.games.d6.panels.characters.panel import D6Characters
from rules_core.games.d6.rules.cast import ready_made
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import LARGEST_TOTAL, MOST_PIPS
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.modifiers import POSTURES
from rules_core.games.d6.rules.reactions import REACTIONS
from rules_core.games.d6.saved import Characters
from rules_core.panels import form_of

_SHEETS = D6Characters(Characters())
_STUNS, _ROUND = "Stuns", "This round"

STARTING_GEAR = {"weapons": "blaster-pistol"}


class TableRulings(Form):
    wild = WILD
    tie = TIE
    full_covers = FULL_COVERS


def total(label: str, fold: str = "", group: str = "", hint: str = "") -> Total:
    field = Total(label, low=-MOST_PIPS, high=LARGEST_TOTAL, fold=fold, group=group, hint=hint)
    field.example = "14"
    field.optional()
    return field


def minutes(fold: str, group: str = "") -> Total:
    field = total("Minutes out", fold, group)
    field.low = 1
    return field


def reaction_options() -> list[Option[RolledReaction]]:
    """Those made on foot. The total is yet to be rolled."""
    rows = [row for row in REACTIONS if row.untrained == "Dexterity"]
    kinds = [RolledReaction(row.id, mode, 0) for row in rows for mode in ("normal", "full")]
    return [
        Option(f"{reacted.mode}-{reacted.reaction}", reacted.name, reacted) for reacted in kinds
    ]


def adding_form(saved: Sequence[Character]) -> type[Form]:
    source = Choice("Start from", NEW, options=lambda: fields.sources(saved, ready_made()))
    sheet = {
        key: fields.with_layout(field, when={"source": (NEW,)}, fold=field.fold or "Dice and gear")
        for key, field in Sheet.fields.items()
        if key != "name"
    }
    return form_of(fields.joining_fields(source) | sheet)


def joining(saved: Sequence[Character], inputs: Mapping[str, str]) -> Join:
    given = fields.values_of(adding_form(saved), inputs)
    name = fields.joining_name(given["name"], given["source"])
    character = given["source"] or _SHEETS.member_from(fields.part(Sheet, inputs))
    return Join(Combatant.of(replace(character, name=name)), given["copies"])


def sheet_texts(who: Combatant) -> dict[str, str]:
    return {"name": who.name, **_SHEETS.texts_of(who)}


def with_sheet(who: Combatant, inputs: Mapping[str, str]) -> Combatant:
    sheet = _SHEETS.member_from(inputs)
    kept = sheet.weapons == who.weapons or who.weapon in sheet.carried
    return replace(who, **vars(sheet), weapon=who.weapon if kept else Combatant.of(sheet).weapon)


class Condition(Form):
    injury = Choice(
        "Injury",
        options=lambda: [Option(row.id, row.name, row) for row in INJURIES if row.id != STUNNED],
    )
    posture = Choice("Posture", options=rows_of(POSTURES))
    minutes_out = count("Minutes unconscious")
    rounds_dying = count("Rounds mortally wounded")
    stabilised = Switch("Stabilised")
    knocked_down = Switch("Rising is an action")
    stuns = count("Stuns that count", group=_STUNS)
    stuns_this_round = count("Taken this round", group=_STUNS)
    stuns_last_round = count("Taken last round", group=_STUNS)
    declared = count("Actions declared", group=_ROUND)
    taken = count("Actions taken", group=_ROUND)
    first = Choice("Reaction", options=reaction_options, group=_ROUND).optional()
    first_total = total("Its total", group=_ROUND).optional()
    second = Choice("Second reaction", options=reaction_options, group=_ROUND).optional()
    second_total = total("Second total", group=_ROUND).optional()
    lost_round = Switch("Can't act this round", group=_ROUND)


_REACTION_KEYS = ("first", "second")
_PLAIN_KEYS = [key for key in Condition.fields if not key.startswith(_REACTION_KEYS)]


def condition_texts(who: Combatant) -> dict[str, str]:
    texts = fields.as_texts({key: getattr(who, key) for key in _PLAIN_KEYS})
    for key, reacted in zip(_REACTION_KEYS, who.reactions, strict=False):
        texts |= {key: f"{reacted.mode}-{reacted.reaction}", f"{key}_total": str(reacted.total)}
    return texts


def with_condition(who: Combatant, inputs: Mapping[str, str]) -> Combatant:
    given = fields.values_of(Condition, inputs)
    reactions = []
    for key in _REACTION_KEYS:
        if given[key] and given[f"{key}_total"] is None:
            raise InputError(f"{key}_total", "A reaction needs its total. Try 14.")
        if given[key]:
            reactions.append(given[key]._replace(total=given[f"{key}_total"]))
    given |= {"injury": given["injury"].id, "posture": given["posture"].id}
    given["knocked_down"] &= given["posture"] == PRONE
    return replace(who, reactions=tuple(reactions), **{key: given[key] for key in _PLAIN_KEYS})


class Harm(Form):
    damage = DamageField("Damage", "4D")
    damage_type = Choice("Kind of damage", "energy", options=one_of(DAMAGE_TYPES))
    stun = Switch("Set to stun", "no")
    resistance = total("Strength roll", TYPED).optional()
    minutes = minutes(TYPED).optional()

    def check(self) -> None:
        if not isinstance(self.damage, int) and self.damage.adds_strength:
            text = "No attacker is named here, so add their Strength yourself. Try 5D."
            raise InputError("damage", text)


def hurting(who: Combatant, inputs: Mapping[str, str]) -> Hurt:
    harm = Harm(inputs)
    typed = harm.damage
    dice, stun = (typed, False) if isinstance(typed, int) else (typed.code, typed.stun)
    details = HitDetails(harm.resistance, harm.minutes, harm.stun or stun)
    return Hurt(who.id, dice, harm.damage_type, details)


def death_roll_form(dying: Sequence[Combatant]) -> type[Form]:
    rolls = {}
    for who in dying:
        rolls[f"death_{who.id}"] = total(f"Death roll for {who.name}", "Type the death rolls")
    return form_of(rolls)
