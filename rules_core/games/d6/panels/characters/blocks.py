"""A character drawn as a classic stat block."""

from collections.abc import Collection, Iterable

from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import short_form
from rules_core.games.d6.rules.equipment import Armour, MeleeWeapon, RangedWeapon, Weapon
from rules_core.games.d6.rules.gear import Carried, Radii
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.stat_blocks.gear_text import plus
from rules_core.games.d6.stat_blocks.writer import block_lines, verbatim_block
from rules_core.links import own_address
from rules_core.render.html import Html, tag
from rules_core.storage.comparing import without_notes
from rules_core.storage.members import name_of
from rules_core.text import signed

_DRAWN_APART = ("Equipment:", "Spent:", "Notes:")


def fight_link(text: str, root: str, **query: str) -> Html:
    return tag("a.chip", text, href=own_address(f"{root}d6/fight/", query))


def blocks_link(text: str, root: str, people: Collection[Character]) -> Html:
    """Adds unsaved characters to the fight. A tap takes their notes along, but a copy doesn't."""
    bare, whole = (
        own_address(f"{root}d6/fight/", {"block": "\n\n".join(map(verbatim_block, sheets))})
        for sheets in (map(without_notes, people), people)
    )
    return tag("a.chip", text, href=bare, data_with_notes=whole if whole != bare else None)


def weapon_name(carried: Carried, weapon: Weapon) -> str:
    return weapon.name if carried.count == 1 else f"{weapon.name} × {carried.count}"


def weapon_figures(who: Character, weapon: Weapon) -> str:
    stun = " stun" if weapon.stun_only else ""
    damage = f"{weapon.damage._replace(stun=False)} {weapon.damage_type}{stun} damage"
    if weapon.entangles:
        damage = f"{weapon.damage} to get loose"
    elif weapon.damage.adds_strength:
        damage += f", which makes {short_form(who.damage_with(weapon))}"
    parts = [
        damage,
        weapon.scale and name_of(SCALES.by_id, weapon.scale).lower(),
        weapon.radii and f"blast radii {Radii(weapon.radii)} m",
        isinstance(weapon, RangedWeapon) and f"ranges {weapon.ends} m",
        isinstance(weapon, RangedWeapon)
        and weapon.long_range_penalty
        and f"{signed(weapon.long_range_penalty)} difficulty at long range",
        isinstance(weapon, MeleeWeapon) and f"{weapon.difficulty} to hit",
        weapon.fire_control and f"fire control {short_form(weapon.fire_control)}",
    ]
    return ", ".join(str(part) for part in parts if part)


def suit_figures(suit: Armour) -> str:
    lost = f", {signed(-suit.dexterity_penalty)}D to Dexterity and its skills"
    text = f"{plus(suit.physical)} against physical damage, {plus(suit.energy)} against energy"
    return f"{text}{lost if suit.dexterity_penalty else ''}. {suit.notes}".strip()


def _lines(lines: Iterable[tuple[str, object]]) -> Html:
    drawn = (tag("p", tag("b", label), f" {text}" if text else None) for label, text in lines)
    return tag("div.stat-block", drawn)


def shown_lines(who: Character, leaving_out: Collection[str]) -> list[tuple[str, str]]:
    """With the unit that a classic block leaves out."""
    return [
        (label, f"{text} m a round" if label == "Move:" else text)
        for label, text in block_lines(who, leaving_out=leaving_out)
    ]


def character_block(who: Character) -> Html:
    lines: list[tuple[str, object]] = [*shown_lines(who, _DRAWN_APART)]
    for carried in who.weapons:
        if weapon := carried.weapon:
            used = who.ability_with(weapon)
            text = f"{weapon_figures(who, weapon)}. Uses {used.label} {short_form(used.code)}."
            lines.append((f"{weapon_name(carried, weapon)}:", text))
    if not who.arms:
        used = who.ability_with(None)
        text = f"{short_form(who.strength)} damage. Uses {used.label} {short_form(used.code)}."
        lines.append(("Bare hands:", text))
    others = {
        f"{who.suit.name}:" if who.suit else "": who.suit and suit_figures(who.suit),
        "Medpacs:": who.medpacs,
        "Equipment:": ", ".join(who.equipment),
        "Notes:": who.notes,
    }
    return _lines([*lines, *((label, text) for label, text in others.items() if text)])
