"""Saved characters in the D6 calculators."""

from collections.abc import Iterator

from rules_core.forms import catalogue
from rules_core.forms.fills import Fill, Inputs, SavedFills
from rules_core.forms.row_field import Rows
from rules_core.games.d6.forms.combat_fields import weapon_damage
from rules_core.games.d6.forms.defender import DEFENDER_SKILLS
from rules_core.games.d6.rules.blows import kind_of
from rules_core.games.d6.rules.cast import ready_made
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.equipment import ARMOUR, DamageType, Weapon
from rules_core.games.d6.rules.reactions import REACTIONS, Reaction
from rules_core.games.d6.rules.skills import hindrance
from rules_core.games.d6.saved import D6_CHARACTERS
from rules_core.storage.members import name_of


def _after_armour(character: Character, skill: str) -> Code:
    return character.skill(skill).less_dice(hindrance(character.suit, skill))


def _rolled(character: Character, skill: str) -> tuple[str, str]:
    """A combat skill's code after armour, and the same in words."""
    listed, code = character.skill(skill), _after_armour(character, skill)
    working = f" ({listed}, less {listed.dice - code.dice}D for armour)" if code != listed else ""
    return str(code), f"{skill} {code}{working}"


def _arms(character: Character) -> list[Weapon | None]:
    """`None` is bare hands."""
    return [
        *(
            each.weapon
            for each in character.weapons
            if not each.changes and each.weapon and each.weapon.strikes
        ),
        None,
    ]


def _attacking(weapon: Weapon | None) -> str:
    return f"Attacker: {weapon.name}" if weapon else "Attacker: bare hands"


def _blow(character: Character, weapon: Weapon | None) -> dict[str, str]:
    """Blanks hand the damage back to the weapon."""
    damage = dict.fromkeys(weapon_damage(None), "") if weapon else weapon_damage(None)
    return {"strength": str(character.strength), "weapon": weapon.id if weapon else "", **damage}


def _suit(character: Character) -> str:
    return character.armour.like if character.armour else ""


def _target(character: Character) -> Fill:
    values = {"resistance": str(character.strength), "suit": _suit(character), "armour": ""}
    worn = name_of(ARMOUR.by_id, _suit(character)) or "no armour"
    return Fill("Target", values, f"Strength {character.strength}, {worn}")


def _resisting(character: Character, damage_type: DamageType) -> tuple[str, str]:
    code = character.resistance_to(damage_type)
    included = f" ({damage_type} armour included)" if character.suit else ""
    return str(code), f"resists with {code}{included}"


def _reactions(character: Character) -> list[Reaction]:
    """A reaction in a vehicle needs a skill that only the reader can name."""
    on_foot = (row for row in REACTIONS if row.skill.lower() in DEFENDER_SKILLS)
    has = (*character.skills, *(weapon.skill for weapon in character.arms.values()))
    return [row for row in on_foot if row.id != "lightsaber" or row.id in has]


def _defending(character: Character, fill: Fill, *, after_armour: bool) -> Fill:
    """Adds their skill for every reaction, so that the one in use can follow the attack."""
    known = [row.skill.lower() for row in _reactions(character)]
    codes = {
        skill: _after_armour(character, skill) if after_armour else character.skill(skill)
        for skill in DEFENDER_SKILLS
    }
    values = {DEFENDER_SKILLS[skill]: str(code) for skill, code in codes.items()}
    said = ", ".join(f"{skill} {code}" for skill, code in codes.items() if skill in known)
    return Fill(fill.label, {**fill.values, **values, "defence_skill": ""}, f"{fill.said}, {said}")


def _with_skill(character: Character, label: str, key: str, skill: str) -> Fill:
    """For a skill whose attribute is not on a saved sheet."""
    if code := character.skills.get(skill):
        return Fill(label, {key: str(code)}, f"{skill} {code}")
    return Fill(label, {}, f"no {skill} is saved, so nothing has changed")


def _roll(character: Character, inputs: Inputs) -> Iterator[Fill]:
    for skill in character.skills:
        dice, said = _rolled(character, skill)
        yield Fill(skill[:1].upper() + skill[1:], {"dice": dice}, said)
    attributes = {"Dexterity": _rolled(character, "Dexterity")}
    attributes["Strength"] = (str(character.strength), f"Strength {character.strength}")
    for name, (dice, said) in attributes.items():
        if name.lower() not in character.skills:
            yield Fill(name, {"dice": dice}, said)


def _reaction(character: Character, inputs: Inputs) -> Iterator[Fill]:
    for reaction in _reactions(character):
        dice, said = _rolled(character, reaction.skill.lower())
        yield Fill(reaction.name, {"kind": reaction.id, "skill": dice}, said)

    field = catalogue.find("d6-reaction").fields["attacks"]
    assert isinstance(field, Rows)
    cells = field.split(inputs.get("attacks") or field.default)
    rows = [dict(zip(field.row.fields, row, strict=False)) for row in cells]
    for weapon in _arms(character):
        dice, said = _rolled(character, character.ability_with(weapon).name)
        attacks = field.join([row | {"dice": dice, "kind": kind_of(weapon)} for row in rows])
        yield Fill(_attacking(weapon), {"attacks": attacks}, f"every attacker has {said}")


def _damage(character: Character, inputs: Inputs) -> Iterator[Fill]:
    yield _target(character)
    for weapon in _arms(character):
        said = f"{weapon.name if weapon else 'bare hands'}, Strength {character.strength}"
        yield Fill(_attacking(weapon), _blow(character, weapon), said)


def _attack(character: Character, inputs: Inputs) -> Iterator[Fill]:
    target = _defending(character, _target(character), after_armour=False)
    yield target._replace(values={**target.values, "defence_penalty": ""})
    for weapon in _arms(character):
        dice, said = _rolled(character, character.ability_with(weapon).name)
        values = _blow(character, weapon) | {"kind": kind_of(weapon), "skill": dice}
        values |= dict.fromkeys(weapon_damage(None), "")
        yield Fill(_attacking(weapon), values, said)


def _quick_draw(character: Character, inputs: Inputs) -> Iterator[Fill]:
    target = _target(character)
    body = {"resistance": str(character.strength), "suit": _suit(character)}
    guns = [weapon for weapon in _arms(character) if kind_of(weapon) == "ranged"]
    dodging = inputs.get("against") == "dodger"
    for side, who in [("a", "You")] if dodging else [("a", "You"), ("b", "Opponent")]:
        for gun in guns or [None]:
            skill = character.ability_with(gun).name if gun else "blaster"
            dice, said = _rolled(character, skill)
            speed = max(1, _after_armour(character, skill).dice // 2)
            values = {"skill": dice, "speed": str(speed), **body}
            if gun:
                values |= {
                    "damage": str(character.damage_with(gun)),
                    "damage_type": gun.damage_type,
                }
            yield Fill(
                f"{who}: {gun.name}" if gun and gun is not guns[0] else who,
                {f"{side}_{key}": text for key, text in values.items()},
                f"{said}, with {speed}D in speed to start from. {target.said}",
            )
    if dodging:
        dice, said = _rolled(character, "dodge")
        values = {f"b_{key}": text for key, text in {"dodge": dice, **body}.items()}
        yield Fill("Opponent", values, f"{said}, {target.said}")


def _martial_arts(character: Character, inputs: Inputs) -> Iterator[Fill]:
    base, skill = character.skill("brawling"), character.skill("martial arts")
    values = {"base": str(base), "skill": str(skill), "strength": str(character.strength)}
    yield Fill("You", values, f"martial arts {skill}, with brawling {base} as the starting code")
    resistance, resists = _resisting(character, "physical")
    values = {"resistance": resistance, "armour": "", "attack_skill": str(base)}
    opponent = Fill("Opponent", values, f"brawling {base}, {resists}")
    yield _defending(character, opponent, after_armour=True)


def _escape(character: Character, inputs: Inputs) -> Iterator[Fill]:
    skill = "lifting" if "lifting" in character.skills else "Strength"
    code = character.skills.get(skill, character.strength)
    yield Fill("Is held", {"skill": str(code)}, f"{skill} {code}")
    yield Fill("Holds on", {"held_by": "hold", "holder": str(code)}, f"{skill} {code}")


def _breaking(character: Character, inputs: Inputs) -> Iterator[Fill]:
    if inputs.get("method") == "demolitions":
        yield _with_skill(character, "Sets the charge", "skill", "demolitions")
    else:
        for weapon in filter(None, _arms(character)):
            damage = character.damage_with(weapon)
            yield Fill(_attacking(weapon), {"damage": str(damage)}, f"{damage} damage")
    types: list[DamageType] = ["energy", "physical"] if character.armour else ["physical"]
    for damage_type in types:
        resistance, resists = _resisting(character, damage_type)
        label = f"Behind it: {damage_type}" if character.armour else "Behind it"
        yield Fill(label, {"sheltered": resistance}, resists)


def _group_attack(character: Character, inputs: Inputs) -> Iterator[Fill]:
    yield _with_skill(character, "Leader", "command", "command")


def _mortal_wound(character: Character, inputs: Inputs) -> Iterator[Fill]:
    yield _with_skill(character, "Helper", "first_aid", "first aid")


FILLS = SavedFills(
    D6_CHARACTERS,
    "character",
    lambda: ready_made()[:1],
    {
        "d6-roll": _roll,
        "d6-reaction": _reaction,
        "d6-damage": _damage,
        "d6-attack": _attack,
        "d6-quick-draw": _quick_draw,
        "d6-martial-arts": _martial_arts,
        "d6-escape": _escape,
        "d6-breaking": _breaking,
        "d6-group-attack": _group_attack,
        "d6-mortal-wound": _mortal_wound,
        "d6-hit-location": None,
        "d6-grenade": None,
        "d6-healing": None,
        "d6-initiative": None,
    },
)
