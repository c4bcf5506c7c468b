"""One weapon or suit as a line of a stat block, which reads back as the same thing."""

from collections.abc import Callable, Iterator

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, short_form
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.equipment import Armour, Weapon
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.stat_blocks.figures import pattern, verbatim
from rules_core.games.d6.stat_blocks.items import NO_LIKE, Item
from rules_core.games.d6.stat_blocks.labels import labels_in
from rules_core.games.d6.stat_blocks.likeness import HIDE_WORD
from rules_core.games.d6.stat_blocks.lists import items_in
from rules_core.games.d6.stat_blocks.things import Thing, thing_in
from rules_core.games.d6.stat_blocks.tidying import tidied
from rules_core.text import quoted

Quote = Callable[[str], str]


def plus(code: Code) -> str:
    return "+" + short_form(code).removeprefix("+")


def _things_in(text: str) -> list[Thing | None]:
    reading = tidied(text)
    return [] if labels_in(reading.text) else [thing_in(Item(it)) for it in items_in(reading.whole)]


def _read(text: str) -> Thing | None:
    """The thing, if the text is one item and no more."""
    things = _things_in(text)
    return things[0] if len(things) == 1 else None


def read_weapon(text: str) -> Weapon:
    thing = _read(text)
    if isinstance(thing, Carried) and (weapon := thing.weapon):
        return weapon
    raise BadValueError(f"{quoted(text)} is not a weapon. Try Blaster pistol, or Sword (STR+2D).")


def read_suit(text: str) -> Armour:
    thing = _read(text)
    if isinstance(thing, Worn) and (suit := thing.suit):
        return suit
    raise BadValueError(f"{quoted(text)} is not armour. Try Vest (+1D physical, +2 energy).")


def gear_text(gear: Carried | Worn) -> str:
    """The plainest form that loses nothing, in a list too."""
    for with_like in (False, True):
        text = _written(gear, str, with_like=with_like)
        if _things_in(f"{text}, {text}") == [gear, gear]:
            return text
    return verbatim_gear(gear)


def verbatim_gear(gear: Carried | Worn) -> str:
    """The form that can't be misread."""
    return _written(gear, verbatim, with_like=True)


def _written(gear: Carried | Worn, quote: Quote, *, with_like: bool) -> str:
    listed = gear.weapon if isinstance(gear, Carried) else gear.suit
    name = listed.name if listed else gear.name or gear.like
    own = _weapon_parts(gear, quote) if isinstance(gear, Carried) else _suit_parts(gear)
    like = [f"like: {gear.like or NO_LIKE}"] if with_like else []
    note = [f"note: {quote(gear.note)}"] if gear.note else []
    return f"{quote(name)} ({', '.join([*own, *like, *note])})"


def _weapon_parts(carried: Carried, quote: Quote) -> Iterator[str]:
    weapon = carried.weapon
    if damage := carried.damage or (weapon and weapon.damage):
        yield str(damage._replace(maximum=None, stun=False))
        yield from [f"max {damage.maximum}"] if damage.maximum else []
        yield from ["stun"] if damage.stun else []
        usual = Carried(like=carried.like).weapon if carried.like else None
        if (
            usual
            and not damage.stun
            and (usual.stun_only or (usual.rings and not damage.outer_rings))
        ):
            yield "lethal"
        elif usual and usual.damage.outer_rings and not damage.outer_rings:
            yield "one ring"
    band, scale = BANDS.by_id.get(carried.band), SCALES.by_id.get(carried.scale)
    switch = {True: ("stun setting", "entangles"), False: ("no stun setting", "doesn't entangle")}
    parts = [
        carried.count != 1 and f"x{carried.count}",
        carried.kind,
        carried.damage_type and f"{carried.damage_type} damage",
        carried.ranges and f"range {carried.ranges}",
        carried.radii and f"blast radius {carried.radii}",
        carried.skill and f"skill: {quote(carried.skill)}",
        carried.specialisation and f"specialisation: {quote(carried.specialisation)}",
        carried.band and f"difficulty: {band.name if band else verbatim(carried.band)}",
        carried.scale and f"scale: {scale.id if scale else verbatim(carried.scale)}",
        carried.fire_rate is not None and f"fire rate {carried.fire_rate}",
        carried.ammo is not None and f"ammo {carried.ammo}",
        carried.fire_control and f"fire control {short_form(carried.fire_control)}",
        carried.aim_bonus and f"aimed {plus(carried.aim_bonus)}",
        carried.stun_setting is not None and switch[carried.stun_setting][0],
        carried.entangles is not None and switch[carried.entangles][1],
    ]
    yield from (part for part in parts if part)


def _suit_parts(worn: Worn) -> Iterator[str]:
    figures = worn.suit or worn
    yield f"{plus(figures.physical or Code(0))} physical"
    yield f"{plus(figures.energy or Code(0))} energy"
    for attribute in ("dexterity", "perception"):
        key = f"{attribute}_penalty"
        if getattr(figures, key) or key in worn.changes:
            yield f"-{getattr(figures, key)}D {attribute.capitalize()}"
    if worn.natural or pattern(HIDE_WORD).search(worn.name):
        yield "natural" if worn.natural else "worn"
