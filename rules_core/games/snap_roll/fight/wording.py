"""A craft, its crew and their dice, in words."""

from collections.abc import Mapping

from rules_core.games.snap_roll.rules.combat.checks import Carried, Extras
from rules_core.games.snap_roll.rules.combat.craft import Craft, Critical, Effect
from rules_core.games.snap_roll.rules.combat.hits import refusals, rolls_left
from rules_core.games.snap_roll.rules.combat.order import Moment, Team
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.dice import Pool
from rules_core.text import counted, listed, signed

TEAM_NAMES: dict[Team, str] = {"pc": "The players", "npc": "The opposition"}


def person(craft: Craft, seat: int) -> str:
    """A lone pilot goes by the craft's name."""
    name = craft.crew[seat].sheet.name
    return f"{name} ({craft.name})" if craft.crew[1:] else craft.name


def weapon_name(craft: Craft, at: int) -> str:
    """Like mounts are numbered."""
    if not 0 <= at < len(craft.weapons):
        return "A weapon"
    name = craft.weapons[at].gun.name
    alike = [place for place, armed in enumerate(craft.weapons) if armed.gun.name == name]
    return f"{name} {alike.index(at) + 1}" if alike[1:] else name


def critical_name(critical: Critical) -> str:
    row = CRITICAL_HITS.by_id.get(critical.hit)
    return row.name if row else critical.hit


def effect_name(craft: Craft, effect: Effect, others: Mapping[int, Craft]) -> str:
    foe = others[effect.on].name if effect.on in others else "a foe"
    return {
        "evasive": "Evasive Maneuvers",
        "on-target": "Stay on Target",
        "advantage": f"Advantage over {foe}",
        "pinned": "Nowhere to roll",
        "shields": f"{effect.zone.capitalize()} defence {signed(effect.amount)}",
        "jammed": f"Jammed (comms need Computers against {effect.amount} purple)",
        "spoofing": f"Spoofing {effect.amount}",
        "fire-discipline": "Hits that also strain",
        "opening": "An opening for foes",
        "ensnared": "Ensnared",
        "tractor": f"Held by Tractor {effect.amount}",
        "prone": "Knocked down",
        "ignores-terrain": "A way through the terrain",
        "weapon-off": f"{weapon_name(craft, effect.on)} off",
        "component-off": "A component off",
    }[effect.kind]


def ended(before: Craft, after: Craft, others: Mapping[int, Craft]) -> str:
    effects = (effect_name(before, it, others) for it in before.effects if it not in after.effects)
    criticals = (critical_name(it) for it in before.criticals if it not in after.criticals)
    return listed([*effects, *criticals])


def until(ends: Moment | None, others: Mapping[int, Craft]) -> str:
    if ends is None:
        return "It has no set end."
    craft = others.get(ends.who.craft) if ends.who else None
    if not (ends.who and craft and 0 <= ends.who.seat < len(craft.crew)):
        return f"Until round {ends.round} ends."
    return f"Until the turn of {person(craft, ends.who.seat)} {ends.edge}s in round {ends.round}."


def why_out(craft: Craft) -> str:
    causes = {
        "destroyed": craft.condition == "destroyed",
        "no craft are left": craft.is_gone,
        "adrift, past its hull threshold": craft.condition == "adrift",
        "helpless, as system strain is past its threshold": craft.is_helpless,
        f"{'everyone aboard' if craft.crew[1:] else 'the pilot'} has dropped": not any(
            craft.able()
        ),
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def standing(craft: Craft) -> str:
    """A sentence on what it has left."""
    if cause := why_out(craft):
        return f"{craft.name} is out of the fight: {cause}."
    if craft.minions:
        return f"{craft.flying} of {craft.minions} craft left."
    if refusals(craft):
        return ""
    rolls = rolls_left(craft)
    return f"{counted(rolls, 'Snap Roll') if rolls else 'No Snap Roll'} left."


def colours(pool: Pool) -> str:
    return listed(f"{count} {die.colour}" for die, count in pool.kinds())


def extras_in_words(extras: Extras) -> str:
    def dice(count: int, colour: str) -> str:
        return f"{abs(count)} {colour}{' fewer' if count < 0 else ''}"

    told = (
        dice(extras.difficulty, "purple"),
        dice(extras.boost, "blue"),
        dice(extras.setback, "black"),
        counted(extras.upgrades, "upgrade"),
        counted(extras.difficulty_upgrades, "difficulty upgrade"),
        counted(extras.difficulty_downgrades, "difficulty downgrade"),
    )
    return listed(text for text, count in zip(told, extras, strict=True) if count)


def carried_in_words(dice: Carried, others: Mapping[int, Craft]) -> str:
    what = extras_in_words(dice.extras) or f"{dice.clears_terrain} black fewer from the terrain"
    skills = listed([skill.capitalize() for skill in dice.skills], "or")
    checks = f"{skills if len(dice.skills) <= 2 else 'crew'} check".strip()
    checks = counted(dice.times, checks) if dice.times > 1 else checks
    whose = TEAM_NAMES[dice.team].lower()
    if craft := others.get(dice.craft or 0):
        is_aboard = dice.seat in range(len(craft.crew))
        whose = person(craft, dice.seat or 0) if is_aboard else craft.name
    return f"{what} on the next {checks} by {whose}"
