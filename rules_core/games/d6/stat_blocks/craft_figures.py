"""Reads the values that a craft and its weapons have: a scale, ranges, arcs and a name."""

import re
from contextlib import suppress

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.craft.guns import ARCS, TURRET, Mounts
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.stat_blocks.craft import CraftRanges, ReadCraftWeapon
from rules_core.games.d6.stat_blocks.figures import COUNT, count_in, id_called, pattern
from rules_core.reading import Passage
from rules_core.text import squashed

_NUMBER = r"\s?([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,7}(?:\.[0-9]{1,3})?)(?: ?(km|m)\b)?\s?"
RANGES = (
    rf"(?:{_NUMBER}-)?{_NUMBER}/{_NUMBER}/{_NUMBER}(?<!\n)"
    r"(?:(k)ilomet(?:er|re)s|met(?:er|re)s|units)?(?![0-9/]|\.[0-9])"
)
_METRES_A_KILOMETRE = 1000
_SIDES = {
    **{"front": "front", "forward": "front", "fore": "front"},
    **{"back": "back", "rear": "back", "aft": "back"},
    **{"left": "left", "port": "left", "right": "right", "starboard": "right"},
}
SIDE = rf"\b(?:{'|'.join(_SIDES)}|turret(?:s|ed)?|all)\b"


def scale_in(text: str) -> str | None:
    return id_called(SCALES, squashed(text).removesuffix("scale").removesuffix("ship"))


def ranges_in(text: str) -> CraftRanges | None:
    """In `40-300/1/2 km`, the numbers are kilometres only back to where they stop falling."""
    if not (match := pattern(RANGES).match(text)):
        return None
    pairs = zip(match.groups()[:8:2], match.groups()[1:8:2], strict=True)
    written = [(float(number.replace(",", "")), unit) for number, unit in pairs if number]
    unit = _METRES_A_KILOMETRE if match[9] else 1
    ends: list[int] = []
    for number, named in reversed(written):
        if named:
            unit = _METRES_A_KILOMETRE if named.lower() == "km" else 1
        elif ends and number * unit >= ends[0]:
            unit = 1
        ends.insert(0, round(number * unit))
    in_order = ends == sorted(ends)
    return CraftRanges(ends[0] if match[1] else None, *ends[-3:]) if in_order else None


def read_arcs(weapon: ReadCraftWeapon, passage: Passage) -> bool:
    """Whether every figure in it was placed. A turret covers all arcs unless it names its own."""
    listed = pattern(r"\b360(?: degrees?|°)?").sub(TURRET, passage.words.lower())
    limited = pattern(r"[a-z ]{0,20}turrets? ?\(([^()]*)\)").fullmatch(listed)
    text = limited[1] if limited and pattern(SIDE).search(limited[1]) else listed
    mounts = []
    for part in pattern(rf"[,;](?![^()]{{0,40}}\))|(?<=[a-z])(?: and | ?/ ?| )(?={COUNT} )").split(
        text
    ):
        words = pattern(SIDE).findall(part)
        sides = [_SIDES[word] for word in words if word in _SIDES] or [TURRET] * bool(words)
        count = pattern(rf"\b{COUNT}\b").search(part)
        if sides:
            mounts.append((count_in(count[0]) if count else 0, sides))
    covered = (
        arc for _, sides in mounts for side in sides for arc in (ARCS if side == TURRET else [side])
    )
    weapon.arcs, weapon.arcs_as_listed = tuple(dict.fromkeys(covered)), passage.words
    with suppress(BadValueError):
        totals: dict[str, int] = {}
        for number, sides in mounts:
            totals["/".join(sides)] = totals.get("/".join(sides), 0) + number
        weapon.mounts = str(Mounts.parse(", ".join(f"{n or ''} {s}" for s, n in totals.items())))
    figures = len(re.findall("[0-9]+", listed))
    return bool(weapon.mounts) and figures <= sum(1 for number, _ in mounts if number)


def weapon_named(words: str) -> ReadCraftWeapon:
    """Its name also holds its count, its shots, and whether it is fire-linked."""
    before = pattern(rf"({COUNT})(?: ?x| \([0-9]{{1,3}}\))? (?!-)(?=\S)").match(words)
    after = pattern(r" (?:\(x? ?([0-9]{1,3})\)|(?-i:x) ?([0-9]{1,3})\b)").search(words)
    count, name = 1, words
    if before:
        count, name = count_in(before[1]), words[before.end() :]
    elif after:
        count, name = int(after[1] or after[2]), words[: after.start()] + words[after.end() :]
    shots = pattern(rf"\b({COUNT}) (?:torpedo|missile|bomb|shot|round|rocket)").search(name, 1)
    return ReadCraftWeapon(
        name=name,
        count=count,
        fire_linked=bool(pattern(r"(?<!not )(?:fire[ -]{0,2}|\()linked").search(name)),
        ion=bool(pattern(r"\bion\b").search(name)),
        shots=count_in(shots[1]) if shots else None,
    )
