"""The parts that a character takes in a throw, in healing, in initiative and as a Jedi."""

from collections.abc import Iterator

from rules_core.forms import catalogue
from rules_core.forms.fills import Fill, Inputs
from rules_core.forms.row_field import Rows
from rules_core.games.d6.forms.from_sheets import (
    acting_state,
    as_attacker,
    as_resisting,
    as_target,
    gear_input,
    rolled,
)
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.gear import Carried
from rules_core.games.d6.rules.healing.medpacs import MEDPACS
from rules_core.games.d6.rules.lightsabers import LIGHTSABER_PARRY, Jedi, is_lightsaber
from rules_core.games.d6.rules.penalties import dice_lost, penalties
from rules_core.games.d6.rules.rolls import joined

_SIDES = {"a": "Your side", "b": "Their side", "c": "A third side"}


def _hurt(who: Character) -> str:
    return f", {who.state.name.lower()}" if who.state.severity else ""


def _unchanged(label: str, skill: str) -> Fill:
    return Fill(label, {}, f"no {skill} is saved, so nothing has changed")


def grenade_parts(who: Character, inputs: Inputs) -> Iterator[Fill]:
    body = f"Strength {who.strength}, {who.suit.name if who.suit else 'no armour'}"
    yield Fill("Target", {**as_resisting(who), "dodge": ""}, body)
    if who.state.can_act:
        dice, said = rolled(who, "dodge")
        yield Fill("Target, dodging", {**as_resisting(who), "dodge": dice}, f"{body}, {said}")

    blasts: dict[str, Carried | None] = {
        each.weapon.name: each for each in who.weapons if each.weapon and each.weapon.radii
    }
    following = dict.fromkeys(["damage", "radii", "damage_type", "stun"], "")
    for name, carried in (blasts or {"": None}).items():
        ability = who.ability_with(carried.weapon) if carried else who.ability("grenade")
        assert ability
        values = {"skill": str(ability.after_armour), "wounds": acting_state(who)}
        if carried:
            values |= {"weapon": gear_input(carried), **following}
        said = f"{ability.label} {ability.after_armour}{_hurt(who)}"
        yield Fill(f"Thrower: {name}" if name else "Thrower", values, said)


def healing_parts(who: Character, inputs: Inputs) -> Iterator[Fill]:
    patient = {"strength": str(who.strength), "own": ""}
    if who.state.id in MEDPACS.by_id:
        patient["state"] = who.state.id
    yield Fill("Patient", patient, f"Strength {who.strength}{_hurt(who)}")

    if not (first_aid := who.ability("first aid")):
        yield _unchanged("Healer", "first aid or Technical")
        return
    medicine = who.ability("medicine")
    healer = {"skill": str(first_aid.code), "medicine": str(medicine.code) if medicine else ""}
    said = f"{first_aid.label} {first_aid.code}"
    said += f", (A) medicine {medicine.code}" if medicine else ""
    if inputs.get("method") == "surgery" and not medicine:
        yield _unchanged("Healer", "(A) medicine")
    else:
        yield Fill("Healer", healer | {"wounds": acting_state(who), "own": ""}, said + _hurt(who))
    if "state" in patient and who.state.can_act:
        yield Fill("Treats themselves", patient | healer | {"own": "yes"}, said + _hurt(who))


def initiative_parts(who: Character, inputs: Inputs) -> Iterator[Fill]:
    if inputs.get("question") == "ambush":
        yield _joining(who, inputs, "ambushers", "Join the ambushers", "sneak")
        yield _joining(who, inputs, "targets", "Join the targets", "search")
        return
    perception, search = who.ability("perception"), who.ability("search")
    for side, label in _SIDES.items():
        if not perception or not search:
            yield _unchanged(label, "Perception")
            continue
        bonus = who.initiative_bonus
        values = {
            "perception": joined(perception.after_armour, bonus or Code(0)),
            "penalty": dice_lost(penalties(state=who.state)),
            "search": search.code,
            "dexterity": who.dexterity,
            "dodge": who.skill("dodge"),
        }
        said = (
            f"Perception {perception.after_armour}{f', with a bonus of {bonus}' if bonus else ''}"
        )
        yield Fill(label, {f"{side}_{key}": str(values[key]) for key in values}, said + _hurt(who))


def _joining(who: Character, inputs: Inputs, key: str, label: str, skill: str) -> Fill:
    """The first to join takes the place of the example."""
    if not (ability := who.ability(skill)):
        return _unchanged(label, f"{skill} or Perception")
    field = catalogue.find("d6-initiative").fields[key]
    assert isinstance(field, Rows)
    dice, said = rolled(who, ability)
    if dice.startswith(("0", "-")):
        return Fill(label, {}, f"{said}. That is too few dice, so nothing has changed")
    present = inputs.get(key, "")
    kept = [] if present in ("", field.default) else [present]
    return Fill(label, {key: field.row_separator.join([*kept, dice])}, said)


def _jedi(who: Character) -> Jedi | None:
    """If they have what lightsaber combat takes. The sheet doesn't say which powers they know."""
    control, sense = who.skills.get("control"), who.skills.get("sense")
    armed = any(map(is_lightsaber, who.arms.values()))
    return Jedi(control, sense) if control and sense and armed else None


def jedi_attack_parts(who: Character) -> Iterator[Fill]:
    if not (jedi := _jedi(who)):
        return
    power = {"control": str(jedi.control), "sense": str(jedi.sense)}
    said = f"control {jedi.control}, sense {jedi.sense}{_hurt(who)}"
    blade = next(each for each in who.weapons if is_lightsaber(each.weapon))
    striking = as_attacker(who, blade) | power | {"power": "up"}
    yield Fill("Strikes with the power up", striking, f"lightsaber {striking['skill']}, {said}")
    bolt = {"power": "bolt", "control": power["control"], "wounds": acting_state(who)}
    yield Fill("Aims a parried bolt", bolt | {"weapon": "", "kind": "ranged"}, said)
    parrying = as_target(who) | {"target_sense": power["sense"], "defence": "normal"}
    yield Fill(
        "Target, with the power up", parrying, f"lightsaber {who.skill('lightsaber')}, {said}"
    )


def jedi_reaction_parts(who: Character) -> Iterator[Fill]:
    if jedi := _jedi(who):
        dice, said = rolled(who, "lightsaber")
        values = {"kind": LIGHTSABER_PARRY, "skill": dice, "sense": str(jedi.sense)}
        yield Fill("Parries with the power up", values, f"{said}, sense {jedi.sense}")
