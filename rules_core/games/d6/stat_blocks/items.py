"""Reads one piece of equipment, such as `2 blaster pistols (4D+1, 3-10/30/120)`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, get_args

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import MOST_DICE, DamageCode
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.equipment import (
    ARMOUR,
    FireRate,
    RangedWeapon,
    Ranges,
    WeaponKind,
    weapons_by_id,
)
from rules_core.games.d6.rules.gear import WEAPON_KINDS, Carried, Radii, Worn
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import skill_name
from rules_core.games.d6.stat_blocks.pasted import (
    BONUS,
    EDGES,
    PLAIN_CODE,
    Pasted,
    bracketed,
    code_in,
    is_verbatim,
    pattern,
    says_something,
)
from rules_core.storage.members import LONGEST_NAME
from rules_core.tables import Row
from rules_core.text import squashed

T = TypeVar("T")

NO_LIKE = "none"
_VALUE = r":\s?([^,;]+)"
_RANGES = r"(?:ranges?:?\s?)?(?<![0-9.])((?:[0-9]{1,7} ?- ?)?[0-9]{1,7}(?: ?/ ?[0-9]{1,7}){2})"
_STRENGTH = rf"(?<!to )\bstr(?:ength)?\b(?: ?\+ ?(?:{PLAIN_CODE}|[0-9]\b))?"
_RINGS = rf"(?<![+-])(?<!\+ ){PLAIN_CODE}(?: ?/ ?{PLAIN_CODE}){{0,9}}"
_DAMAGE = rf"(?:\b(?:damage|dmg|do|does)\b:? ?)?({_STRENGTH}|{_RINGS})"
_AGAINST = r" ?(?:(?:to|against|vs\.?|from|resist|all|str|strength) ){0,6}"
_METRES = r"(?![0-9/]|\.[0-9]| ?km)(?: ?m(?:et(?:er|re)s)?\b)?"


class Medpacs(NamedTuple):
    number: int


class Item(NamedTuple):
    thing: Carried | Worn | Medpacs | None
    """`None` for any other equipment."""
    unread: str = ""


def _gist(name: str) -> str:
    words = re.findall(r"\w+", name.lower().replace("armor", "armour"))
    return "".join(re.sub("ves$", "fe", word).removesuffix("s") for word in words)


def _by_gist(rows: Iterable[Row]) -> dict[str, str]:
    """A keyword counts only as another spelling of the whole name."""
    names = ((name, row.id) for row in rows for name in (*row.keywords, row.name))
    return {gist: id for name, id in names if (gist := _gist(name)) != "armour"}


class _Details:
    """What stands in an item's brackets. Each figure is taken out as it is understood."""

    def __init__(self, text: str, pasted: Pasted) -> None:
        self.text = text
        self.pasted = pasted

    def take(self, source: str, read: Callable[[str], T]) -> T | None:
        if not (match := pattern(source).search(self.text)):
            return None
        try:
            value = read(match[match.lastindex or 0])
        except BadValueError:
            return None
        if value is not None:
            self.text = f"{self.text[: match.start()]},{self.text[match.end() :]}"
        return value

    def flag(self, words: str) -> str:
        """Words that are all there is between two commas."""
        return self.take(rf"(?:^|[,;]) ?({words}) ?(?=[,;]|$)", str.lower) or ""

    def labelled(self, label: str) -> str:
        return self.take(rf"\b{label}{_VALUE}", self.pasted.words) or ""

    def choice(self, label: str, rows: Iterable[Row]) -> str:
        ids = {squashed(name): row.id for row in rows for name in (row.id, row.name)}

        def read(text: str) -> str | None:
            return self.pasted.words(text) if is_verbatim(text) else ids.get(squashed(text))

        return self.take(rf"\b{label}{_VALUE}", read) or ""

    @property
    def rest(self) -> str:
        pieces = (piece.strip(EDGES) for piece in re.split("[,;]", self.text))
        return self.pasted.restored(", ".join(filter(says_something, pieces)))


class ItemReader:
    def __init__(self, pasted: Pasted) -> None:
        self._pasted = pasted
        self._weapons = _by_gist(weapons_by_id().values())
        self._weapons.setdefault("grenade", WEAPON_KINDS["grenade"].like)
        self._suits = _by_gist(ARMOUR)

    def read(self, text: str) -> Item:
        text = " ".join(text.strip(EDGES).split())
        groups = list(bracketed(text))
        if groups and self._is_part_of_the_name(text, groups):
            del groups[0]
        name = text[: groups[0][0]] if groups else text
        inside = ", ".join(text[start + 1 : end - 1] for start, end in groups)
        between = zip(groups, [*groups[1:], (len(text), 0)], strict=False)
        after = [text[end:start] for (_, end), (start, _) in between]
        details = _Details(", ".join([inside, *after]), self._pasted)
        counted = re.fullmatch(r"(?:([0-9]{1,3}) ?x? |an? )?(.*?)(?: x ?([0-9]{1,3}))? ?", name)
        assert counted
        number = counted[1] or counted[3] or details.flag("x? ?[0-9]{1,4}").strip("x ") or "1"
        name = counted[2]
        if not says_something(name) or len(self._pasted.words(name)) > LONGEST_NAME:
            return Item(None, "" if is_verbatim(text) else self._pasted.words(text))
        if _gist(name) in ("medpac", "medpack", "medipac") and not details.rest:
            return Item(Medpacs(int(number)))
        like = details.labelled("like")
        return self._suit(name, like, details) or self._weapon(name, like, int(number), details)

    def _is_part_of_the_name(self, text: str, groups: list[tuple[int, int]]) -> bool:
        start, end = groups[0]
        worded = len(groups) > 1 and not re.search("[0-9]|str", text[start:end], re.IGNORECASE)
        return _gist(text[:end]) in self._weapons or (worded and groups[1][0] - end <= 1)

    def _suit(self, name: str, like: str, details: _Details) -> Item | None:
        before, figures = details.text, _protection(details)
        listed = self._suits.get(_gist(name))
        protects = figures["physical"] or figures["energy"]
        if not listed and (not protects or _gist(name) in self._weapons):
            details.text = before
            return None
        note = details.labelled("note") or details.flag("(?:head|torso)(?: only)?")
        own_name = "" if listed and not like else self._pasted.words(name)
        like = "" if like == NO_LIKE else like or listed or ""
        note = ", ".join(filter(None, [note, details.rest]))
        suit = Worn(like=like, name="" if own_name == like else own_name, note=note, **figures)
        return Item(suit.simplified(), details.rest)

    def _weapon(self, name: str, like: str, count: int, details: _Details) -> Item:
        note = details.labelled("note")
        figures = _figures(details)
        damage, lethal = figures["damage"], details.flag("lethal")
        exact = "" if like else self._weapons.get(_gist(name), "")
        own_name = "" if exact else self._pasted.words(name)
        if not like and (damage or exact):
            like = exact or self._resembled(name)
        like = "" if like == NO_LIKE else like
        if not like and not (damage and own_name):
            return Item(None)
        listed = weapons_by_id().get(like)
        if listed and damage and not lethal:
            # Blocks often leave out the outer rings, and that a stun weapon stuns.
            usual = listed.damage
            same = damage.code == usual.code and not damage.outer_rings
            rings = usual.outer_rings if same else damage.outer_rings
            figures["damage"] = damage._replace(stun=damage.stun or usual.stun, outer_rings=rings)
        carried = Carried(
            like=like, name="" if own_name == like else own_name, count=count, **figures
        )
        if carried.ranges and carried.weapon and not isinstance(carried.weapon, RangedWeapon):
            details.text += f", {carried.ranges}"
            carried = replace(carried, ranges=None)
        note = ", ".join(filter(None, [note, details.rest]))
        return Item(replace(carried, note=note).simplified(), details.rest)

    def _resembled(self, name: str) -> str:
        """The listed weapon whose name ends this one's, as in `DL-44 heavy blaster pistol`."""
        words = name.split()
        endings = [_gist(" ".join(words[at:])) for at in range(len(words))]
        return next((self._weapons[each] for each in endings if each in self._weapons), "")


def _protection(details: _Details) -> dict[str, Any]:
    # Without its plus sign, `4D energy` is a weapon's damage, unless both kinds are given.
    sign = "" if all(kind in details.text.lower() for kind in ("physical", "energy")) else r"(?=\+)"

    def bonus(against: str) -> Any:
        source = rf"(?<![0-9a-z-]){sign}({BONUS}){_AGAINST}(?:{against})\b(?: damage| attacks)?"
        return details.take(source, code_in)

    def penalty(attribute: str) -> int | None:
        source = (
            rf"-([0-9]{{1,3}})d (?:(?:to|from|all) ){{0,2}}(?:{attribute}|{attribute[:3]})\b"
            r"(?: and (?:all )?(?:related|its) skills?(?: rolls)?)?"
        )
        return details.take(source, lambda dice: int(dice) if int(dice) <= MOST_DICE else None)

    either = "(?:physical|energy)"
    both = bonus(rf"{either} ?(?:and|&|/) ?{either}|(?<=resist )damage|(?<=all )damage")
    figures = {
        "physical": both or bonus("physical"),
        "energy": both or bonus("energy"),
        "dexterity_penalty": penalty("dexterity"),
        "perception_penalty": penalty("perception"),
    }
    details.flag("and")
    return figures


def _figures(details: _Details) -> dict[str, Any]:
    def skill(text: str) -> str:
        words = details.pasted.words(text)
        return words if is_verbatim(text) else skill_name(words)

    def switch(on: str, off: str) -> bool | None:
        return False if details.flag(off) else True if details.flag(on) else None

    scales = {squashed(row.id): row.id for row in SCALES}
    figures: dict[str, Any] = {
        "specialisation": details.labelled("speciali[sz]ation"),
        "skill": details.take(rf"\bskill{_VALUE}", skill)
        or details.take(r"(?:^|(?<=[,;]))([a-z ]{3,40}) skill\b", skill)
        or "",
        "band": details.choice("difficulty", BANDS),
        "scale": details.choice("scale", SCALES)
        or details.take(r"\b([a-z]{1,20})[ -]scale\b", lambda name: scales.get(name.lower()))
        or "",
        "radii": details.take(
            rf"\b(?:blast )?radi(?:us|i):? ?((?:0 ?- ?)?[0-9]+(?:/[0-9]+)*+){_METRES}", Radii.parse
        ),
        "fire_rate": details.take(r"\bfire rate:? ?([0-9]+(?:/[0-9]+)?)", FireRate.parse),
        "ammo": details.take(r"\bammo:? ?([0-9]{1,4})\b", int),
        "fire_control": details.take(rf"\bfire control:? ?({BONUS})", code_in),
        "aim_bonus": details.take(rf"\baimed:? ?({BONUS})", code_in),
        "ranges": details.take(rf"(?<!/){_RANGES}{_METRES}", Ranges.parse),
        "stun_setting": switch("stun setting", "no stun setting"),
        "entangles": switch("entangles", "doesn't entangle"),
        "kind": details.flag("|".join(get_args(WeaponKind))) or None,
        "damage": _damage(details),
    }
    kind = details.flag("(?:physical|energy)(?: damage)?").removesuffix(" damage")
    details.flag("damage")
    return figures | {"damage_type": kind or None}


def _damage(details: _Details) -> DamageCode | None:
    maximum = details.take(rf"\bmax(?:imum)?[.: ]{{0,2}}({PLAIN_CODE})", code_in)
    damage = details.take(_DAMAGE, DamageCode.parse)
    if damage is None:
        return None
    stun = details.flag(r"[(\[]?stun(?: only| damage)?[)\]]?")
    limit = maximum if damage.adds_strength and maximum and maximum.dice else None
    return damage._replace(maximum=limit, stun=bool(stun))
