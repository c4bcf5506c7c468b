"""Reads the stat block of a vehicle or a starship. Whatever isn't listed is `None`, or empty."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import listed_skill, skill_name
from rules_core.games.d6.stat_blocks.abilities import Abilities
from rules_core.games.d6.stat_blocks.characters import UNNAMED
from rules_core.games.d6.stat_blocks.labels import MANOEUVRABILITY, Label, Section, sections_of
from rules_core.games.d6.stat_blocks.pasted import (
    BONUS,
    EDGES,
    Pasted,
    code_in,
    pattern,
    says_something,
)
from rules_core.text import squashed

_CODE_NEXT = rf"(?: ?:|\s(?={BONUS}))"
_DETAILS = (
    r"length|passengers|cargo\scapacity|consumables|cost|hyperdrive\s(?:multiplier|backup)"
    r"|nav\scomputer|altitude\srange|sensors|passive|scan|search|focus|capsule|source|era"
    r"|affiliation|(?:ground/air\s|starfighter\s)?complement"
)
_LABELS = {
    "detail": rf"(?:{_DETAILS}) ?:",
    "crew_skills": r"crew\sskills? ?:",
    "arcs": r"fire\sarc ?:",
    "fire_control": r"fire\scontrol ?:",
    "space_ranges": r"space\sranges? ?:",
    "ranges": r"(?:atmosphere\s)?ranges? ?:",
    "fire_rate": r"(?:fire\srate|rate\sof\sfire) ?:",
    "radii": r"blast\sradius ?:",
    "weapons": r"(?<!missile\s)weapons? ?:",
    "manoeuvrability": MANOEUVRABILITY + _CODE_NEXT,
    "hull": rf"(?:body\sstrength|hull){_CODE_NEXT}",
    "shields": rf"(?<!ship\s)shields{_CODE_NEXT}",
    **{key: rf"{key}(?: ?:|\s(?=[0-9]))" for key in ("move", "space")},
    **{key: f"{key} ?:" for key in ("craft", "type", "scale", "skill", "crew", "cover")},
    **{key: f"{key} ?:" for key in ("atmosphere", "damage", "ammo")},
}
_ANY_LABEL = pattern(
    r"(?<![a-z])(?:" + "|".join(f"(?P<{key}>{source})" for key, source in _LABELS.items()) + ")"
)
_OF_A_WEAPON = (
    "arcs",
    "fire_control",
    "space_ranges",
    "ranges",
    "damage",
    "ammo",
    "fire_rate",
    "radii",
)
_OF_EITHER = ("scale", "skill", "crew")
_ARCS = {"front": "front", "back": "back", "rear": "back", "left": "left", "right": "right"}
_NUMBER = r" ?([0-9]{1,7}(?:\.[0-9]{1,3})?) ?"
_METRES_A_KILOMETRE = 1000


class CraftRanges(NamedTuple):
    """Where each range ends, in metres or in space units."""

    short_from: int | None
    short: int
    medium: int
    long: int

    def __str__(self) -> str:
        start = "" if self.short_from is None else f"{self.short_from}–"
        return f"{start}{self.short}/{self.medium}/{self.long}"


@dataclass
class ReadCraftWeapon:
    name: str
    count: int = 1
    fire_linked: bool = False
    ion: bool = False
    shots: int | None = None
    arcs: tuple[str, ...] = ()
    """A turret has all four."""
    arcs_as_listed: str = ""
    scale: str | None = None
    skill: str = ""
    crew: int | None = None
    fire_control: Code | None = None
    damage: Code | None = None
    space_ranges: CraftRanges | None = None
    ranges: CraftRanges | None = None
    """In metres, on the ground or in the air."""
    notes: list[str] = field(default_factory=list)


@dataclass
class ReadCraft:
    name: str = ""
    craft: str = ""
    type: str = ""
    scale: str | None = None
    skill: str = ""
    crew: int | None = None
    skeleton_crew_penalty: int | None = None
    crew_skills: dict[str, Code] = field(default_factory=dict)
    cover: str = ""
    manoeuvrability: Code | None = None
    move: int | None = None
    space: int | None = None
    atmosphere: int | None = None
    hull: Code | None = None
    """A vehicle's is its body strength."""
    shields: Code | None = None
    weapons: list[ReadCraftWeapon] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def _scale(text: str) -> str | None:
    wanted = squashed(text).removesuffix("scale").removesuffix("ship")
    return next(
        (row.id for row in SCALES if wanted in (squashed(row.id), squashed(row.name))), None
    )


def _ranges(text: str) -> CraftRanges | None:
    """In `40-300/1/2 km`, the numbers are kilometres only back to where they stop falling."""
    source = rf"(?:{_NUMBER}-)?{_NUMBER}/{_NUMBER}/{_NUMBER}(km|m|meters|metres)?"
    if not (match := pattern(source).fullmatch(re.sub(r",(?=[0-9]{3})", "", text))):
        return None
    written = [float(each) for each in match.groups()[:4] if each]
    unit = _METRES_A_KILOMETRE if (match[5] or "").lower() == "km" else 1
    ends: list[int] = []
    for at in reversed(range(len(written))):
        unit = 1 if ends and written[at] >= written[at + 1] else unit
        ends.insert(0, round(written[at] * unit))
    in_order = ends == sorted(ends)
    return CraftRanges(ends[0] if match[1] else None, *ends[-3:]) if in_order else None


def _weapon_named(text: str) -> ReadCraftWeapon:
    count = re.match(r"([0-9]{1,4}) (?=\D)", text)
    shots = pattern(r"\b([0-9]{1,4}) (?:torpedo|missile|bomb|shot|round)").search(text, 1)
    return ReadCraftWeapon(
        name=text[count.end() :] if count else text or UNNAMED,
        count=int(count[1]) if count else 1,
        fire_linked=bool(pattern(r"fire[ -]{0,2}linked").search(text)),
        ion=bool(pattern(r"\bion\b").search(text)),
        shots=int(shots[1]) if shots else None,
    )


class CraftReader:
    def __init__(self, pasted: Pasted) -> None:
        self._pasted = pasted
        self._craft = ReadCraft()
        self._next_name = ""
        self._given: set[str] | None = None
        """The labels of the weapon that is being read."""

    def read(self, text: str) -> ReadCraft:
        labels = [Label(str(match.lastgroup), *match.span()) for match in _ANY_LABEL.finditer(text)]
        heading, *sections = sections_of(text, labels)
        self._read_heading(heading.text)
        for section, following in zip(sections, [*sections[1:], heading], strict=False):
            value = section.text.rstrip(EDGES).lstrip()
            if section.key == "weapons":
                self._pass_over(self._next_name)
                self._next_name, self._given = "" if value.lower() == "none" else value, None
                continue
            name = ""
            if following.key == "arcs" and section.key != "damage" and "\n" in value:
                value, _, name = value.rpartition("\n")
            self._read_section(section._replace(text=value))
            self._next_name = name or self._next_name
        self._pass_over(self._next_name)
        self._craft.name = self._craft.name or self._craft.craft or UNNAMED
        return self._craft

    def _pass_over(self, text: str) -> None:
        if says_something(text):
            self._craft.unread.append(self._pasted.words(text))

    def _read_heading(self, text: str) -> None:
        """The one-line form has the scale after the name."""
        before, _, last = text.strip(EDGES).rpartition(". ")
        self._craft.scale = _scale(last) if before else None
        name, _, rest = (before if self._craft.scale else text.strip(EDGES)).partition("\n")
        self._craft.name = self._pasted.words(name)
        self._pass_over(rest)

    def _read_section(self, section: Section) -> None:
        key, label, text = section
        in_a_weapon = self._given is not None or self._next_name
        if key in _OF_A_WEAPON or (key in _OF_EITHER and in_a_weapon):
            understood = self._read_weapons(section)
        else:
            understood = self._read_shared(self._craft, section) or self._read_crafts(section)
        if not understood and squashed(text) not in ("", "none"):
            self._pass_over(f"{label} {text}")

    def _read_shared(self, owner: ReadCraft | ReadCraftWeapon, section: Section) -> bool:
        key, label, text = section
        words = self._pasted.words(text)
        if key == "scale" and (scale := _scale(words)):
            owner.scale = scale
        elif key == "skill" and listed_skill(skill_name(words)):
            owner.skill = skill_name(words)
        elif key == "crew" and (
            crew := re.match(r"[0-9]{1,3}(?:,[0-9]{3}){0,3}\b|[0-9]{1,9}", words)
        ):
            owner.crew = int(crew[0].replace(",", ""))
            skeleton = pattern(r"skeleton:? ?[0-9,]+ ?/ ?\+([0-9]{1,3})").search(words)
            if skeleton and isinstance(owner, ReadCraft):
                owner.skeleton_crew_penalty = int(skeleton[1])
            if words != crew[0]:
                owner.notes.append(f"Crew: {words}")
        elif key in ("detail", "ammo", "fire_rate", "radii"):
            owner.notes += [self._pasted.words(f"{label} {text}")] if words else []
        else:
            return False
        return True

    def _read_crafts(self, section: Section) -> bool:
        key, _, text = section
        craft, words = self._craft, self._pasted.words(text)
        if key == "crew_skills":
            abilities = Abilities(self._pasted, craft.unread)
            abilities.read(text)
            craft.crew_skills |= abilities.codes
        elif key in _OF_EITHER or getattr(craft, key) not in (None, ""):
            return False
        elif key in ("craft", "type", "cover"):
            setattr(craft, key, words)
        elif key in ("move", "space", "atmosphere"):
            speed = pattern(r"([0-9]{1,6})\b(?: ?[;,] ?[0-9,]+ ?km/?h)?").match(words)
            if not speed:
                return False
            setattr(craft, key, int(speed[1]))
            self._pass_over(words[speed.end() :])
        else:
            code, rest = _leading_code(text)
            setattr(craft, key, code)
            self._pass_over(rest if code else "")
            return code is not None
        return True

    def _read_weapons(self, section: Section) -> bool:
        key, _, text = section
        if self._given is None or self._next_name or key in self._given:
            self._craft.weapons.append(_weapon_named(self._pasted.words(self._next_name)))
            self._next_name, self._given = "", set()
        self._given.add(key)
        weapon, words = self._craft.weapons[-1], self._pasted.words(text)
        if key == "arcs":
            named = (_ARCS[word] for word in re.findall("|".join(_ARCS), words.lower()))
            turret = _ARCS.values() if "turret" in words.lower() else ()
            weapon.arcs = tuple(dict.fromkeys(named)) or tuple(dict.fromkeys(turret))
            weapon.arcs_as_listed = words
            return bool(weapon.arcs)
        if key in ("ranges", "space_ranges"):
            setattr(weapon, key, _ranges(words))
            return getattr(weapon, key) is not None
        if key == "fire_control":
            weapon.fire_control, rest = _leading_code(text)
            self._pass_over(rest if weapon.fire_control else "")
            return weapon.fire_control is not None
        if key == "damage":
            self._read_damage(weapon, text)
            return True
        return self._read_shared(weapon, section)

    def _read_damage(self, weapon: ReadCraftWeapon, text: str) -> None:
        """The next weapon's name follows it. A jammer's is words, or a penalty."""
        weapon.damage, rest = _leading_code(text)
        if weapon.damage and (more := re.match(r"(?:/[0-9dD+]+)* ?(?:\([^()]*\))?", rest)):
            said, self._next_name = more[0], rest[more.end() :].strip(EDGES)
        else:
            said, _, self._next_name = text.rpartition("\n") if "\n" in text else (text, "", "")
        if says_something(said):
            listed = f"{weapon.damage or ''}{said}"
            weapon.notes.append(f"Damage: {self._pasted.words(listed)}")


def _leading_code(text: str) -> tuple[Code | None, str]:
    match = pattern(BONUS).match(text)
    return (code_in(match[0]), text[match.end() :]) if match else (None, text)
