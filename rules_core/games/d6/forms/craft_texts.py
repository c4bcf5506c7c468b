"""What a craft, listed or saved, puts in the fields of the calculators."""

from rules_core.games.d6.rules.codes import Code, short_form
from rules_core.games.d6.rules.craft.guns import Gun
from rules_core.games.d6.rules.craft.models import Craft


def _bonus(code: Code | None) -> str:
    return short_form(code or Code(0))


def attacker_texts(craft: Craft, gun: Gun) -> dict[str, str]:
    return {
        "ranges": str(gun.ranges or ""),
        "skill": str(craft.crew_code(gun.skill)),
        "fire_control": _bonus(gun.fire_control),
        "damage": str(gun.damage),
        "attacker_scale": craft.scale_of(gun).id,
        "kind": "laser" if gun.kind == "ion" else gun.kind,
        "ion": "yes" if gun.kind == "ion" else "no",
    }


def _hull(craft: Craft) -> str:
    """A field of dice needs at least one."""
    return str(craft.hull if craft.hull.dice else Code(1))


def target_texts(craft: Craft) -> dict[str, str]:
    return {
        "target_type": craft.type,
        "target_scale": craft.size.id,
        "target_moves": str(craft.move),
        "hull": _hull(craft),
        "manoeuvrability": _bonus(craft.manoeuvrability),
        "defence_skill": str(craft.crew_code(craft.skill)),
        "shield_dice": _bonus(craft.shields),
        "shields_skill": str(craft.crew_code(craft.shields_skill)),
    }


def mover_texts(craft: Craft) -> dict[str, str]:
    return {
        "type": craft.type,
        "skill": str(craft.crew_code(craft.skill)),
        "manoeuvrability": _bonus(craft.manoeuvrability),
        "move": str(craft.move),
        "resistance": _hull(craft),
    }
