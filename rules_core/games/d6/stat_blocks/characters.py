"""Reads one character's stat block."""

import re
from dataclasses import dataclass, field
from typing import Any

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.martial_arts import TECHNIQUES
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import ATTRIBUTES
from rules_core.games.d6.stat_blocks.abilities import (
    LISTED_CODE,
    Abilities,
    is_a_skill_with_its_code,
)
from rules_core.games.d6.stat_blocks.belongings import Belongings
from rules_core.games.d6.stat_blocks.blocks import LEADING_NAME
from rules_core.games.d6.stat_blocks.figures import (
    BONUS,
    CODE,
    code_in,
    id_called,
    is_verbatim,
    keep,
    masked,
    pattern,
    split,
)
from rules_core.games.d6.stat_blocks.labels import DEFAULT, OPEN_D6, Section, labels_in, sections_of
from rules_core.games.d6.stat_blocks.lists import items_in
from rules_core.games.d6.stat_blocks.powers import read_powers
from rules_core.reading import Mark, Passage, Reading
from rules_core.storage.members import LONGEST_NAME
from rules_core.tables import Table
from rules_core.text import listed, quoted

UNNAMED = "Unnamed"
_NUMBERS = (
    "move",
    "character_points",
    "force_points",
    "dark_side_points",
    "actions_without_penalty",
)
_NUMBER = (
    r"\s*([0-9]{1,4})(?: ?m(?:et(?:er|re)s)?(?: a round)?)?\b(?!-|\.[0-9])"
    r"((?: ?\([^()\n]{1,40}\)| ?[,;] ?[0-9]{1,4}(?![0-9]| ?\w)"
    r"| ?/ ?[0-9]{1,4}\b|,? (?:walk|swim|fly|climb)\w*)*)"
)
_LINE_END = r"\n(?!(?-i:[a-z(]))|•|(?<=[0-9a-z)])\.\s(?=(?-i:[A-Z]))"
_STARTS_WITH_FIGURES = rf"\s?(?:\(?(?:{BONUS})|(?:adds?|gives?|provides?|grants?|phys\w*|energy)\b)"
"""In `Armor: +1D physical`, the label is the name."""
_PROSE = r"\b(?:[a-z'-]{1,20}\s){8}|\b(?:he|she|they|is|was|has)\s"
_JOINING_WORDS = r"and|or|with|w/|plus|except"
_SENSITIVE = r"(?:this character is )?(?:not )?force[ -]sensitive"
_FEW_LINES = 3


@dataclass
class ReadCharacter:
    """What was understood. `values` has the `Character`'s fields that the block gives."""

    values: dict[str, Any]
    own_notes: str
    """The notes, without what is `unread`."""
    reading: Reading = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return str(self.values["name"])

    @property
    def unread(self) -> list[str]:
        return self.reading.unread

    @property
    def lacking(self) -> list[str]:
        """The attributes without which it can't be saved."""
        return [name.capitalize() for name in ("dexterity", "strength") if name not in self.values]

    @property
    def character(self) -> Character:
        if self.lacking:
            raise BadValueError(f"{quoted(self.name)} has no {listed(self.lacking, 'or')}.")
        return Character(**self.values)


def title_in(heading: Passage) -> Passage | None:
    """The line that names a block. A long heading, such as a web page's, has it near the end."""
    paragraphs = [split(each, r"\n") for each in split(heading, r"\n\n")]
    if paragraphs and (lead := pattern(LEADING_NAME).match(paragraphs[-1][0].stripped().text)):
        return paragraphs[-1][0].stripped().at(lead, 1)
    lines = [line for each in paragraphs for line in each]
    if len(lines) > _FEW_LINES:
        lines = [*(paragraphs[-1] if len(paragraphs[-1]) <= _FEW_LINES else []), *reversed(lines)]
    fitting = (
        line.stripped()
        for line in lines
        if line.words.strip()
        and len(line.words) <= LONGEST_NAME
        and not pattern(rf"\s(?:{CODE})").search(line.text)
    )
    return next(fitting, None)


class CharacterReader:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._values: dict[str, Any] = {}
        self._default: tuple[Code, Passage] | None = None
        self._abilities = Abilities()
        self._notes: list[str] = []
        added_to = pattern(rf"strength\sdamage: ?(?:{CODE})").search(reading.text)
        self._belongings = Belongings(reading.whole.at(added_to) if added_to else None)

    def read(self) -> ReadCharacter:
        whole = self._reading.whole
        heading, *sections = sections_of(whole, labels_in(whole.text))
        for section in sections:
            self._read_section(section)
        self._read_heading(heading.body)
        for piece in list(self._reading.pieces(Mark.UNREAD)):
            if pattern(_JOINING_WORDS).fullmatch(piece.text):
                piece.use()
        values = self._values
        if self._default and (lacking := [name for name in ATTRIBUTES if name not in values]):
            values |= dict.fromkeys(lacking, self._default[0])
            self._default[1].use()
        self._abilities.settle({name: values[name] for name in ATTRIBUTES if name in values})
        values |= self._belongings.settled(values.get("credits", 0)) | {
            "skills": self._abilities.codes
        }
        notes = [*self._abilities.notes, *self._notes]
        unread = dict.fromkeys(each.words for each in self._reading.pieces(Mark.UNREAD))
        kept = [f"Not understood: {'; '.join(unread)}"] if unread else []
        values["name"] = (
            values.get("name") or values.get("type", "")[:LONGEST_NAME].strip() or UNNAMED
        )
        values["notes"] = "\n".join(notes + kept)
        return ReadCharacter(values, "\n".join(notes), self._reading)

    def _set(self, key: str, value: object, passage: Passage) -> bool:
        """A second value is not taken, unless it agrees."""
        if value is None or self._values.setdefault(key, value) != value:
            return False
        passage.use()
        return True

    def _keep(self, passage: Passage) -> None:
        self._notes.append(passage.words)
        # Nothing rolls orneriness, so a note is all that it can be.
        if pattern(rf"orneriness:\s?(?:{CODE})").fullmatch(passage.text):
            passage.mark(Mark.KEPT)
        keep(passage)

    def _read_heading(self, heading: Passage) -> None:
        if "name" not in self._values and (title := title_in(heading)):
            for line in split(heading, r"\n"):
                if line.words == title.words:
                    line.use()
            self._set("name", title.words, title)

    def _read_section(self, section: Section) -> None:
        key, label, body = section
        if not body:
            label.use()
        elif key in (DEFAULT, *ATTRIBUTES, "other_attribute"):
            self._read_attribute(section)
        elif key in _NUMBERS:
            self._read_number(section)
        elif key in ("skills", "other_skills"):
            label.use()
            self._read_skills(body, any_name=key == "other_skills")
        elif key in ("equipment", "weapons", "armour"):
            self._read_equipment(section)
        elif key == "special":
            self._read_special(section)
        elif key == "notes":
            self._notes.append(self._reading.restored(body.text.strip()))
            label.use()
            keep(body)
        elif key == "prose":
            if "force" in label.text.lower():
                self._read_powers(section)
            else:
                self._keep(section.whole)
        else:
            self._read_line(section)

    def _read_sensitivity(self, said: Passage) -> None:
        self._set("force_sensitive", "not" not in said.text.lower(), said)

    def _read_powers(self, section: Section) -> None:
        """Any that we don't list go in the notes."""
        _, label, body = section
        self._abilities.read_force_skills(body)
        label.use()
        if sensitive := pattern(_SENSITIVE).search(body.text):
            self._read_sensitivity(body.at(sensitive))
        self._values["powers"] = (
            *dict.fromkeys([*self._values.get("powers", ()), *read_powers(body)]),
        )
        if rest := [run.stripped().words for run in body.unmarked() if run]:
            self._notes.append(f"Other powers: {', '.join(rest)}")
        keep(body)

    def _read_line(self, section: Section) -> None:
        """A label whose value ends with its line."""
        key, label, body = section
        body = body.stripped()
        one_word = pattern(r"\S+").match(body.text) if key == "force_sensitive" else None
        line = (
            body.at(one_word)
            if one_word
            else split(body, r"\n" if key in ("name", "type", "species") else _LINE_END)[0]
        )
        if key in ("heading", "detail"):
            self._keep(label.through(line))
        else:
            self._set(
                "injury" if key == "wounds" else key, _value_of(key, line), label.through(line)
            )
        rest = body[line.end - body.start :]
        if key in ("name", "type", "species", "heading"):
            self._read_skills(rest)
        else:
            self._read_unlabelled(rest)

    def _read_attribute(self, section: Section) -> None:
        key, label, body = section
        match = pattern(rf"(?:{LISTED_CODE}|\+[12])\)?(?:,?\s?except\b(?: for)?)?").match(body.text)
        code = match and code_in(match["code"] or match[0][:2])
        if match and code:
            whole = label.through(body.at(match))
            if key == DEFAULT:
                self._default = self._default or (code, whole)
            elif key in ATTRIBUTES and self._set(key, code, whole):
                if match["second"]:
                    self._abilities.note_second_code(whole, body.at(match, "second"), code)
                if key in OPEN_D6 and pattern(OPEN_D6[key]).match(label.text):
                    whole.assume(f"it stands for {key.capitalize()}", label.words.rstrip(" ("))
        self._read_skills(body[match.end() :] if match else body)

    def _read_skills(self, passage: Passage, *, any_name: bool = False) -> None:
        """Weapons and armour may stand among them, with no label."""
        for item in () if any_name else items_in(passage):
            self._belongings.read_if_plainly_gear(item)
        self._abilities.read(passage, any_name=any_name)

    def _read_number(self, section: Section) -> None:
        key, label, body = section
        match = pattern(_NUMBER).match(body.text)
        if match and self._set(key, int(match[1]), label.through(body[: match.start(2)])):
            if match[2]:
                self._keep(label.through(body.at(match)))
            self._read_unlabelled(body[match.end() :])
        elif end := pattern(_LINE_END).search(body.text, 1):
            self._read_unlabelled(body[end.end() :])

    def _read_unlabelled(self, passage: Passage) -> None:
        """Equipment often follows Move or the points, and sometimes skills do."""
        if not (self._default or self._values.keys() & set(ATTRIBUTES)):
            return
        self._abilities.read_force_skills(passage)
        for item in (item for run in passage.unmarked() for item in _listed_in(run)):
            if is_a_skill_with_its_code(item.text):
                self._abilities.read(item)
            elif sensitive := pattern(_SENSITIVE).fullmatch(item.text):
                self._read_sensitivity(item.at(sensitive))
            else:
                self._belongings.read(item)

    def _read_equipment(self, section: Section) -> None:
        key, label, body = section
        nameless = key == "armour" and pattern(_STARTS_WITH_FIGURES).match(body.text)
        if not nameless:
            label.use()
        for item in _listed_in(section.whole if nameless else body):
            self._belongings.read(item, under=key)

    def _read_special(self, section: Section) -> None:
        """A creature's attacks and armour are among them. All their words go in the notes."""
        _, label, body = section
        self._abilities.read_force_skills(body)
        label.use()
        if rest := [run.words for run in body.unmarked() if run]:
            self._notes.append(f"Special abilities: {' '.join(rest)}")
        for run in body.unmarked():
            self._belongings.read_abilities(run)
        keep(body)


def _listed_in(passage: Passage) -> list[Passage]:
    """Its items, but for any later paragraph of prose."""
    lists = (
        each
        for each in split(passage, r"\n\n")
        if each.start == passage.start
        or "•" in each.text
        or not pattern(_PROSE).search(masked(each.text))
    )
    return [item for each in lists for item in items_in(each)]


def _value_of(key: str, line: Passage) -> object:
    words = line.words
    match key:
        case "name" | "type" | "species":
            return (
                words if words.strip() and (key != "name" or len(words) <= LONGEST_NAME) else None
            )
        case "scale" | "wounds" | "armour_damage":
            return _id_in(SCALES if key == "scale" else INJURIES, line)
        case "techniques":
            ids = tuple(_id_in(TECHNIQUES, each) for each in split(line, ","))
            return ids if all(ids) else None
        case "credits" if (digits := words.replace(",", "")).isdecimal():
            return int(digits)
        case "party" | "force_sensitive":
            return {"yes": True, "y": True, "no": False, "n": False}.get(
                words.lower().rstrip(".,;")
            )
        case "spent":
            pairs = [re.fullmatch(r"([\w-]+) ([0-9]{1,4})", each) for each in words.split(", ")]
            return {pair[1]: int(pair[2]) for pair in pairs if pair} if all(pairs) else None
        case "bonuses":
            found = [pattern(rf"(.+) ({BONUS})").fullmatch(each) for each in words.split(", ")]
            return {it[1]: code_in(it[2]) for it in found if it} if all(found) else None
        case "shields" | "initiative_bonus" if pattern(BONUS).fullmatch(words):
            return code_in(words)
    return None


def _id_in(table: Table[Any], passage: Passage) -> str | None:
    return passage.words if is_verbatim(passage.text) else id_called(table, passage.text)
