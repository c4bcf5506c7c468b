"""A character's sheet as the inputs of an attack, for fills and for links."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from rules_core.games.d6.forms.combat_fields import weapon_damage
from rules_core.games.d6.forms.defender import DEFENDER_SKILLS
from rules_core.games.d6.rules.blows import kind_of
from rules_core.games.d6.rules.characters import Ability, Character
from rules_core.games.d6.rules.codes import short_form
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.rules.penalties import dice_lost, penalties, penalties_in_words
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import hindrance
from rules_core.games.d6.stat_blocks.gear_text import gear_text


def rolled(character: Character, skill: str | Ability) -> tuple[str, str]:
    """A skill that they can try, after armour and wounds, and the same in words."""
    ability = character.ability(skill) if isinstance(skill, str) else skill
    assert ability
    applied = penalties(state=character.state, armour=ability.hindrance)
    code = ability.code.less_dice(dice_lost(applied))
    working = f", {penalties_in_words(applied)}, which leaves {code}" if applied else ""
    return str(code), f"{ability.label} {ability.code}{working}"


def gear_input(gear: Carried | Worn | None) -> str:
    """A listed thing's id, or else its figures. Nothing for what this edition lacks."""
    if gear is None or not (gear.weapon if isinstance(gear, Carried) else gear.suit):
        return ""
    plain = replace(gear, note="", count=1) if isinstance(gear, Carried) else replace(gear, note="")
    return gear_text(plain) if plain.changes else gear.like


def acting_state(who: Character) -> str:
    """A calculator's state for them. Blank, which is healthy, for someone who is out."""
    return who.state.id if who.state.can_act else ""


def _known_scale(id: str) -> str:
    return id if id in SCALES.by_id else ""


def _standing(who: Character) -> dict[str, str]:
    return {"state": acting_state(who), "target_scale": _known_scale(who.scale)}


def as_resisting(who: Character) -> dict[str, str]:
    return {
        "resistance": str(who.strength),
        "suit": gear_input(who.worn),
        "armour": short_form(who.shields) if who.shields else "",
    }


def as_target(who: Character) -> dict[str, str]:
    """Their skills are as on the sheet, since the form takes off for armour and wounds."""
    skills = {key: str(who.skill(skill)) for skill, key in DEFENDER_SKILLS.items()}
    following = {"defence_skill": "", "defence_penalty": "", "target_sense": ""}
    return as_resisting(who) | skills | following | _standing(who)


def as_striking(who: Character, carried: Carried | None) -> dict[str, str]:
    """`None` is bare hands. Blanks hand the damage back to the weapon."""
    damage = dict.fromkeys(weapon_damage(None), "") if carried else weapon_damage(None)
    return {"strength": str(who.strength), "weapon": gear_input(carried), **damage}


def as_attacker(who: Character, carried: Carried | None) -> dict[str, str]:
    weapon = carried.weapon if carried else None
    dice = who.ability_with(weapon).after_armour
    own = {"kind": kind_of(weapon), "skill": str(dice), "wounds": acting_state(who), "power": ""}
    own |= {
        "attacker_scale": _known_scale((weapon and weapon.scale) or who.scale),
        "fire_control": "",
        "sights": "",
    }
    return as_striking(who, carried) | dict.fromkeys(weapon_damage(None), "") | own


def against_them(who: Character) -> dict[str, str]:
    """A link's inputs for a shot at them while they dodge. In a link, nothing follows."""
    lost = dice_lost(penalties(state=who.state, armour=hindrance(who.suit, "dodge")))
    if not who.skill("dodge").can_be_rolled:
        return as_resisting(who) | _standing(who)
    return as_target(who) | {"defence": "normal", "defence_penalty": str(lost or "")}


def question(calculator: str, inputs: Mapping[str, str]) -> str:
    """Its address from the site's root."""
    given = {key: text for key, text in inputs.items() if text}
    return f"calculators/{calculator}/?{urlencode(given)}"
