"""The form that corrects a fighter by hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.errors import InputError
from rules_core.fights import fields
from rules_core.fights.fields import Total, count
from rules_core.forms.fields import Choice, Number, Option, Switch, one_of, rows_of
from rules_core.forms.form import Field, Form, form_of
from rules_core.games.d6.fight.places import nearest, offset_at
from rules_core.games.d6.fight.state import Fight
from rules_core.games.d6.fight.wording import POWER_STATES
from rules_core.games.d6.forms.craft_fields import FURTHEST
from rules_core.games.d6.panels.fight.adding import side_field
from rules_core.games.d6.rules.characters import HEALTHY
from rules_core.games.d6.rules.codes import LARGEST_TOTAL, MOST_PIPS
from rules_core.games.d6.rules.combat.fighter import (
    MORTALLY_WOUNDED,
    PRONE,
    STANDING,
    Begun,
    Fighter,
    RolledReaction,
)
from rules_core.games.d6.rules.combat.harm import felled, without_powers
from rules_core.games.d6.rules.combat.powers import Stage, stage_of
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.effects import (
    AIM,
    LIGHTSABER_COMBAT,
    free_effects,
    upkeep_of,
    without,
)
from rules_core.games.d6.rules.force.learning import known_powers
from rules_core.games.d6.rules.force.powers import POWERS, Power
from rules_core.games.d6.rules.force.using import Use, held_by_user
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.lightsabers import LIGHTSABER_PARRY
from rules_core.games.d6.rules.modifiers import POSTURES
from rules_core.games.d6.rules.reactions import REACTIONS
from rules_core.games.d6.rules.skills import attribute_of, skill_name

_HURT, _ROUND, _REST = "Stuns, dying and medpacs", "This round", "Aim, the Force and other effects"
_REACTION_KEYS = ("first", "second")
_EFFECT_KEYS = ("aimed", "effect_")
_BARE_HANDS = "bare-hands"


def _reactions() -> list[Option[RolledReaction]]:
    """Those made on foot. The total is yet to be given."""
    rows = [row for row in REACTIONS if attribute_of(skill_name(row.skill)) == "dexterity"]
    kinds = [RolledReaction(row.id, mode, 0) for row in rows for mode in ("normal", "full")]
    kinds += [RolledReaction(power.id, "normal", 0) for power in POWERS if power.absorbs]
    return [Option(f"{each.mode}-{each.reaction}", each.name, each) for each in kinds]


def total_field(label: str) -> Field[int | None]:
    """That of a reaction which was rolled this round."""
    return Total(label, low=-MOST_PIPS, high=LARGEST_TOTAL, example="14", fold=_ROUND).optional()


class Condition(Form):
    injury = Choice("Injury", options=rows_of(INJURIES))
    posture = Choice("Posture", options=rows_of(POSTURES))
    on_stun = Switch("Weapon set to stun")
    is_bound = Switch("Still held or entangled")
    minutes_out = count("Minutes unconscious", fold=_HURT)
    stuns = count("Stuns towards a knockout", fold=_HURT)
    rounds_dying = count("Rounds mortally wounded", fold=_HURT)
    medpacs_today = count("Medpacs used on them today", fold=_HURT)
    stabilised = Switch("Stabilised", fold=_HURT)
    medpacs_barred = Switch("No more medpacs today", fold=_HURT)
    declared = count("Actions declared", fold=_ROUND)
    taken = count("Actions taken", fold=_ROUND)
    stuns_this_round = count("Stuns taken this round", fold=_ROUND)
    stuns_last_round = count("Stuns taken last round", fold=_ROUND)
    first = Choice("Reaction rolled", options=_reactions, fold=_ROUND).optional()
    first_total = total_field("The reaction's total")
    second = Choice("Second reaction", options=_reactions, fold=_ROUND).optional()
    second_total = total_field("The second reaction's total")
    lost_round = Switch("Can't act this round", fold=_ROUND)
    knocked_down = Switch("Knocked down (rising is an action)", fold=_ROUND)
    aimed = count("Rounds spent aiming", fold=_REST)
    dark_side_points = count("Dark Side Points", fold=_REST)
    turned = Switch("Turned to the dark side", fold=_REST)


_PLAIN_KEYS = [key for key in Condition.fields if not key.startswith(_REACTION_KEYS + _EFFECT_KEYS)]


def _gap(fight: Fight, who: Fighter) -> float | None:
    """The distance from someone on foot to their nearest enemy, if it is known."""
    found = None if fight.craft_of(who) else nearest(fight, who)
    return found[1] if found else None


def condition_form(fight: Fight, who: Fighter) -> type[Form]:
    held = {who.weapon: who.held} if who.held else {}
    weapons = [Option(key, each.name, key) for key, each in (who.arms | held).items()]
    own: dict[str, Field[Any]] = {
        "weapon": Choice(
            "Weapon in hand", options=lambda: [Option(_BARE_HANDS, "Nothing", ""), *weapons]
        ),
        "side": side_field(fight),
    }
    if _gap(fight, who) is not None:
        own["gap"] = Number("Metres to the enemy", high=FURTHEST, example="12")
    shared = {
        key: field for key, field in Condition.fields.items() if key != "is_bound" or who.is_bound
    }
    effects = {f"effect_{row.id}": Switch(row.name, fold=_REST) for row in free_effects()}
    powers = {key: _stage_field(power) for key, power in _kept_up(who).items()}
    return form_of(dict(list(shared.items())[:2]) | own | shared | powers | effects)


def _kept_up(who: Fighter) -> dict[str, Power]:
    """The powers that they can have up, by the key of each one's field."""
    powers = (power for power in known_powers(who) if power.is_kept_up)
    return {f"power_{at}": power for at, power in enumerate(powers)}


def _stage_field(power: Power) -> Field[Any]:
    stages = {key: text for key, text in POWER_STATES.items() if key}
    halves = () if power.rolls[1:] else ("begun", "begun-last-round")
    options = one_of({key: text for key, text in stages.items() if key not in halves})
    return Choice(power.name, options=options, blank_label=POWER_STATES[""], fold=_REST).optional()


def condition_texts(fight: Fight, who: Fighter) -> dict[str, str]:
    values = {key: getattr(who, key) for key in (*_PLAIN_KEYS, "side")}
    values |= {f"effect_{row.id}": who.has(row.id) for row in free_effects()}
    values |= {key: stage_of(who, power.key) for key, power in _kept_up(who).items()}
    texts = fields.as_texts(values | {"aimed": who.rounds_aimed})
    if (gap := _gap(fight, who)) is not None:
        texts["gap"] = f"{gap:.15g}"
    for key, reacted in zip(_REACTION_KEYS, who.reactions, strict=False):
        texts |= {key: f"{reacted.mode}-{reacted.reaction}", f"{key}_total": str(reacted.total)}
    return texts | {"injury": who.state.id, "weapon": who.weapon if who.held else _BARE_HANDS}


def with_condition(fight: Fight, who: Fighter, inputs: Mapping[str, str]) -> Fighter:
    given = fields.values_of(condition_form(fight, who), inputs)
    values = {key: given[key] for key in (*_PLAIN_KEYS, "weapon", "side") if key in given}
    if not values.pop("is_bound", False):
        values |= {"held_by": 0, "martial_hold": False, "entangled": 0}
    values |= {"posture": given["posture"].id, "injury": who.injury}
    values["knocked_down"] &= values["posture"] == PRONE
    values["swept"] = who.swept and values["posture"] == PRONE
    values["declared"] = max(values["declared"], values["taken"])
    values["turns"] = who.turns if values["taken"] == who.taken else min(who.turns, values["taken"])
    values["occupied"] = who.occupied if values["taken"] == who.taken else ""
    if given.get("gap") != _gap(fight, who):
        values["offset"] = offset_at(fight, who, given["gap"])
    corrected = _with_effects(replace(who, **values), given)
    corrected = replace(corrected, reactions=_given_reactions(given, corrected))
    if corrected.on_stun and not (corrected.held and corrected.held.stun_setting):
        if not who.on_stun:
            raise InputError("on_stun", "The weapon in hand has no stun setting.")
        corrected = replace(corrected, on_stun=False)
    if given["injury"] != who.state:
        corrected = _in_state(corrected, given["injury"].id, who)
    falls = corrected.is_out and not who.is_out and corrected.posture == who.posture
    return felled(corrected) if falls else corrected


def _with_effects(who: Fighter, given: Mapping[str, Any]) -> Fighter:
    before = who
    for key, power in _kept_up(who).items():
        stage: Stage = given[key] or ""
        if stage != stage_of(before, power.key):
            who = _at_stage(who, power, stage)
    if given["aimed"] != who.rounds_aimed:
        who = who.gaining(AIM, given["aimed"]) if given["aimed"] else who.losing(AIM)
    for row in free_effects():
        if (on := given[f"effect_{row.id}"]) != who.has(row.id):
            who = who.gaining(row.id) if on else who.losing(row.id)
    owed = upkeep_of(who.effects)
    return who if owed == upkeep_of(before.effects) else replace(who, upkeep=owed)


def _at_stage(who: Fighter, power: Power, stage: Stage) -> Fighter:
    key, up = power.key, without(who.powers_up, power.key)
    raising = who.raising if who.raising and who.raising.power != key else None
    if stage in ("begun", "begun-last-round"):
        raising = Begun(key, age=int(stage != "begun"), earlier=int(stage != "begun"))
    failed = [id for id in who.failed if id != key] + [key] * (stage == "failed")
    up += (held_by_user(who, power, Use(), 0),) if stage == "up" else ()
    return replace(who, raising=raising, failed=tuple(failed), powers_up=up)


def _given_reactions(given: Mapping[str, Any], who: Fighter) -> tuple[RolledReaction, ...]:
    reactions = []
    for key in _REACTION_KEYS:
        if (reacted := given[key]) and given[f"{key}_total"] is None:
            raise InputError(f"{key}_total", "A reaction needs its total. Try 14.")
        if reacted:
            powered = who.has(LIGHTSABER_COMBAT) and reacted.reaction == LIGHTSABER_PARRY
            reactions.append(reacted._replace(total=given[f"{key}_total"], powered=powered))
    return tuple(reactions)


def as_wounded(who: Fighter, before: Fighter) -> Fighter:
    """The fighter with what follows from a wound that was set on their saved sheet."""
    return who if who.injury == before.injury else _in_state(who, who.injury, before)


def _in_state(who: Fighter, state: str, before: Fighter) -> Fighter:
    """What went with the old injury goes too, unless it was corrected in the same form."""
    unhurt = state in (HEALTHY, STUNNED)
    follows: dict[str, Any] = {"minutes_out": 0}
    if state != MORTALLY_WOUNDED:
        follows |= {"rounds_dying": 0, "stabilised": False}
    if unhurt:
        follows |= {"lost_round": False, "knocked_down": False}
    if unhurt and before.knocked_down and who.knocked_down and not before.swept:
        follows["posture"] = STANDING
    if state == STUNNED:
        follows |= {"stuns": max(1, before.stuns), "stuns_this_round": 1}
    if state == HEALTHY:
        follows |= {"stuns": 0, "stuns_this_round": 0, "stuns_last_round": 0}
    untouched = {
        key: to for key, to in follows.items() if getattr(who, key) == getattr(before, key)
    }
    who = replace(who, injury=HEALTHY if unhurt else state, **untouched)
    if INJURIES[state].severity <= before.state.severity:
        return who
    # A worse injury does what it would have done as a hit.
    hit = who if unhurt else replace(felled(who), lost_round=who.state.can_act)
    hit = without_powers(hit, who.state.id)
    together = [
        ("posture", "knocked_down"),
        ("lost_round",),
        ("effects", "raising", "powers_up", "upkeep"),
    ]
    alone = (
        keys for keys in together if all(getattr(who, it) == getattr(before, it) for it in keys)
    )
    return replace(who, **{key: getattr(hit, key) for keys in alone for key in keys})
