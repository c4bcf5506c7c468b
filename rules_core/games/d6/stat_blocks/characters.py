"""Reads one character's stat block."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.gear import MOST_COUNTED, Carried, Worn
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.martial_arts import TECHNIQUES
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import ATTRIBUTES
from rules_core.games.d6.stat_blocks.abilities import LISTED_CODE, Abilities
from rules_core.games.d6.stat_blocks.items import ItemReader, Medpacs
from rules_core.games.d6.stat_blocks.labels import DEFAULT, Section, labels_in, sections_of
from rules_core.games.d6.stat_blocks.pasted import (
    BONUS,
    EDGES,
    Pasted,
    code_in,
    is_verbatim,
    masked,
    pattern,
    says_something,
    split_outside_brackets,
)
from rules_core.storage.members import LONGEST_NAME
from rules_core.tables import Table
from rules_core.text import listed, quoted, squashed

UNNAMED = "Unnamed"
_NUMBERS = ("move", "character_points", "force_points", "actions_without_penalty")
_NUMBER = re.compile(
    r"\s*([0-9]{1,4})\b(?: m a round)?((?: ?\([a-z ]{1,30}\)| ?[,/;] ?[0-9]+(?![0-9]| ?\w))*)"
)
_ABILITY = re.compile(r"(?:^|(?<=[.•] ))([A-Z][\w' -]{1,30}):", re.MULTILINE)
_BLUNT = pattern("tail|trampl|slam|charge|ram|kick|coil|tentacle|constrict|butt")


@dataclass
class ReadCharacter:
    """What was understood. `values` has the `Character`'s fields that the block gives."""

    values: dict[str, Any] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    own_notes: str = ""
    """The notes, without what is `unread`."""

    @property
    def name(self) -> str:
        return str(self.values["name"])

    @property
    def lacking(self) -> list[str]:
        """The attributes without which it can't be saved."""
        return [name.capitalize() for name in ("dexterity", "strength") if name not in self.values]

    @property
    def character(self) -> Character:
        if self.lacking:
            raise BadValueError(f"{quoted(self.name)} has no {listed(self.lacking, 'or')}.")
        return Character(**self.values)


class CharacterReader:
    def __init__(self, pasted: Pasted, items: ItemReader) -> None:
        self._pasted = pasted
        self._items = items
        self._values: dict[str, Any] = {}
        self._unread: list[str] = []
        self._abilities = Abilities(pasted, self._unread)
        self._default: Code | None = None
        self._weapons: list[Carried] = []
        self._equipment: list[str] = []
        self._notes: list[str] = []

    def read(self, text: str) -> ReadCharacter:
        for section in sections_of(text, labels_in(text)):
            if not self._read_section(section):
                self._pass_over(section.label + section.text)
        values: dict[str, Any] = dict.fromkeys(ATTRIBUTES if self._default else (), self._default)
        values |= self._values
        unread = list(dict.fromkeys(self._unread))
        kept = [f"Not understood: {'; '.join(unread)}"] if unread else []
        values |= {
            "name": values.get("name") or values.get("type", "")[:LONGEST_NAME].strip() or UNNAMED,
            "skills": self._abilities.codes,
            "weapons": tuple(self._weapons),
            "equipment": tuple(self._equipment),
            "notes": "\n".join(self._notes + kept),
        }
        return ReadCharacter(values, unread, "\n".join(self._notes))

    def _pass_over(self, text: str) -> None:
        if says_something(text):
            self._unread.append(self._pasted.words(text))

    def _set(self, key: str, value: object) -> bool:
        """A second value is not taken, unless it agrees."""
        return value is not None and self._values.setdefault(key, value) == value

    def _read_section(self, section: Section) -> bool:
        """Whether it was understood."""
        key, label, text = section
        if not says_something(text):
            return True
        if key in (DEFAULT, *ATTRIBUTES):
            return self._read_attribute(key, text)
        if key in _NUMBERS:
            return self._read_number(section)
        match key:
            case "" | "name" | "type":
                self._read_line(key or "name", text)
            case "skills" | "other_skills":
                self._abilities.read(text, any_name=key == "other_skills")
            case "equipment":
                self._read_equipment(text)
            case "special":
                self._read_special(self._abilities.without_force_skills(text))
            case "notes":
                self._notes.append(self._pasted.restored(text.strip()))
            case "brief":
                value, *rest = text.strip(EDGES).split(maxsplit=1)
                self._notes.append(self._pasted.words(f"{label} {value}"))
                self._read_unlabelled("".join(rest))
            case "heading" | "detail":
                self._notes.append(self._pasted.restored(" ".join((label + text).split())))
            case _:
                return self._set("injury" if key == "wounds" else key, self._value_of(key, text))
        return True

    def _value_of(self, key: str, text: str) -> object:
        words = self._pasted.words(text)
        match key:
            case "scale" | "wounds" | "armour_damage":
                return self._id_in(SCALES if key == "scale" else INJURIES, text)
            case "techniques":
                ids = tuple(self._id_in(TECHNIQUES, each) for each in text.split(","))
                return ids if all(ids) else None
            case "party":
                return {"yes": True, "no": False}.get(words.lower())
            case "spent":
                pairs = [re.fullmatch(r"([\w-]+) ([0-9]{1,4})", each) for each in words.split(", ")]
                return {pair[1]: int(pair[2]) for pair in pairs if pair} if all(pairs) else None
            case "shields" | "initiative_bonus" if pattern(BONUS).fullmatch(words):
                return code_in(words)
        return None

    def _id_in(self, table: Table[Any], text: str) -> str | None:
        if is_verbatim(text):
            return self._pasted.words(text)
        wanted = squashed(text)
        return next((row.id for row in table if wanted in map(squashed, (row.id, row.name))), None)

    def _read_line(self, key: str, text: str) -> None:
        line, _, rest = text.strip(EDGES).partition("\n")
        words = self._pasted.words(line)
        fits = words.strip() and (key != "name" or len(words) <= LONGEST_NAME)
        self._pass_over(rest if fits and self._set(key, words) else text)

    def _read_attribute(self, key: str, text: str) -> bool:
        match = pattern(rf"(?:{LISTED_CODE}|\+[12])\)?(?:,?\s?except\b)?").match(text)
        code = match and code_in(match[1] or match[0][:2])
        if not match or not code:
            return False
        if key == DEFAULT:
            self._default = code
        elif not self._set(key, code):
            return False
        self._abilities.read(text[match.end() :])
        return True

    def _read_number(self, section: Section) -> bool:
        match = _NUMBER.match(section.text)
        if not match or section.text[match.end() :][:1] == "-":
            return False
        if not self._set(section.key, int(match[1])):
            return False
        if match[2]:
            self._notes.append(self._pasted.words(section.label + match[0]))
        self._read_unlabelled(section.text[match.end() :])
        return True

    def _read_unlabelled(self, text: str) -> None:
        """Equipment often follows Move or the points, with no label."""
        if self._default or self._values.keys() & set(ATTRIBUTES):
            self._read_equipment(self._abilities.without_force_skills(text))
        else:
            self._pass_over(text)

    def _read_equipment(self, text: str) -> None:
        outside = masked(text.rstrip(EDGES))
        separators = r"•|\n\n" if "•" in outside else r"(?<![0-9]),|,(?![0-9])|;|\n\n"
        one_to_a_line = not re.search("[•,;]", outside)
        ends = r"|\n" if one_to_a_line else r"|(?<=\))\n|(?<=\)), ?|(?<=[a-z)]{3})\.\s|(?<=\))\.\s"
        for piece in filter(says_something, split_outside_brackets(text, separators + ends)):
            item = self._items.read(piece)
            if not self._keep(item.thing) and not (item.unread and item.thing is None):
                self._equipment.append(self._pasted.words(piece))
            elif item.unread:
                self._unread.append(
                    self._pasted.words(piece) if item.thing is None else item.unread
                )

    def _keep(self, thing: Carried | Worn | Medpacs | None) -> bool:
        """One suit is worn, and any other is only carried."""
        if isinstance(thing, Carried):
            self._weapons.append(thing)
        elif isinstance(thing, Medpacs):
            self._values["medpacs"] = min(
                self._values.get("medpacs", 0) + thing.number, MOST_COUNTED
            )
        else:
            return self._set("armour", thing)
        return True

    def _read_special(self, text: str) -> None:
        """A creature's attacks and armour. All of it stays in the notes."""
        if not says_something(text):
            return
        self._notes.append(f"Special abilities: {self._pasted.words(text)}")
        _, *parts = _ABILITY.split(text.strip())
        for name, says in zip(parts[::2], parts[1::2], strict=True):
            sentence = re.split(r"\.\s", says.strip(EDGES))[0].replace("(", ",").replace(")", ",")
            thing = self._items.read(f"{name} ({sentence}, like: none)").thing
            if isinstance(thing, Worn):
                self._keep(replace(thing, note=""))
            elif isinstance(thing, Carried) and pattern(r"damage|^\s?str\w* ?\+").search(sentence):
                close = "unarmed" if _BLUNT.search(name) else "natural"
                kind: Any = "ranged" if thing.ranges else close
                self._keep(replace(thing, kind=kind, note=""))
