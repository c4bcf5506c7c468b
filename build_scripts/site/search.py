"""Teaches the theme's search the table rows, the games, and the words that players use."""

import json
import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from build_scripts.site.page import Page
from build_scripts.site.table_view import cell_text
from rules_core.tables.catalogue import all_tables
from rules_core.tables.rulebook import GAMES, GAPS, rules_of
from rules_core.text import squashed

_FIELD_BOOSTS = {"title": 40, "keywords": 36, "text": 1}
_SEPARATOR = r"[\s\-/,.:?()]+"
_AMERICAN = {"armour": "armor", "defence": "defense", "manoeuvr": "maneuver", "sabre": "saber"}

# The theme favours a page over its sections, and then folds the sections away. These weights undo
# that, so that the row or rule asked for is what shows.
_ROW, _RULE, _RULING, _PAGE, _CALCULATOR, _PROSE, _MANUAL = 1.1, 1.0, 0.5, 0.35, 0.55, 0.7, 0.01


class Entry(NamedTuple):
    location: str
    name: str
    text: str
    keywords: Sequence[str]
    boost: float
    suffix: str = ""

    def as_document(self) -> dict[str, str | float]:
        return {
            "location": self.location,
            "title": escape(self.name + self.suffix, quote=False),
            "text": f"<p>{escape(self.text, quote=False)}</p>",
            "keywords": " ".join(self._other_words()),
            "boost": self.boost,
        }

    def _other_words(self) -> list[str]:
        """The keywords that the name lacks, with "xwing" for X-wing and "armor" for armour."""
        words = re.findall(r"[\w-]+", " ".join([self.name, *self.keywords]).lower())
        words += [squashed(word) for word in words]
        words += [word.replace(a, b) for word in words for a, b in _AMERICAN.items()]
        named = re.findall(r"[\w-]+", self.name.lower())
        return [word for word in dict.fromkeys(words) if word not in named]


def own_entries(pages: Sequence[Page]) -> list[Entry]:
    gaps = (Entry(gap.address, gap.name, gap.text, gap.keywords, _ROW) for gap in GAPS)
    return [*_page_entries(pages), *_rule_entries(), *_row_entries(), *gaps]


def extended_index(theme_index: bytes, entries: Sequence[Entry]) -> bytes:
    """An entry of ours replaces the theme's at the same location."""
    index = json.loads(theme_index)
    documents = {document["location"]: document | {"boost": _PROSE} for document in index["docs"]}
    documents |= {entry.location: entry.as_document() for entry in entries}
    for location, document in documents.items():
        if location.startswith("manual/"):
            document["boost"] = _MANUAL
    index["docs"] = list(documents.values())
    index["config"]["fields"] = {name: {"boost": boost} for name, boost in _FIELD_BOOSTS.items()}
    index["config"]["separator"] = _SEPARATOR
    index["config"]["pipeline"] = []  # Queries keep their little words, so titles must too.
    return json.dumps(index, separators=(",", ":")).encode()


def _page_entries(pages: Sequence[Page]) -> Iterator[Entry]:
    # Results are grouped under their page, so its title is where the game is named.
    for page in pages:
        game = GAMES.by_id.get(page.game)
        kind = " calculator" if page.section == "calculators" else ""
        suffix = f" · {game.short_name}{kind}" if game and game.name != page.title else ""
        boost = _CALCULATOR if kind else _PAGE
        yield Entry(page.address, page.title, page.description, page.keywords, boost, suffix)


def _rule_entries() -> Iterator[Entry]:
    for rule in (rule for game in GAMES for rule in rules_of(game.id)):
        boost = _RULING if rule.status == "ruling" else _RULE
        yield Entry(rule.address, rule.name, rule.text, rule.keywords + rule.terms, boost)


def _row_entries() -> Iterator[Entry]:
    for table in (each for each in all_tables().values() if each.shown_on):
        for row in table:
            cells = ((label, cell_text(row, key)) for key, label in table.columns.items())
            told = (f"{label}: {text}" for label, text in cells if text and text != row.name)
            location = f"{table.shown_on}/#{table.anchor(row)}"
            yield Entry(location, row.name, " · ".join(told), row.keywords, _ROW)
