"""Teaches the theme's search the table rows, the games, and the words that players use."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from build_scripts.site.coverage import GAPS
from build_scripts.site.page import Page
from build_scripts.site.table_view import cell_text
from rules_core.render.html import escaped, tag
from rules_core.tables.rulebook import GAMES, rules_of
from rules_core.tables.table import declared
from rules_core.text import squashed

Entry = dict[str, Any]

_FIELD_BOOSTS = {"title": 40, "keywords": 60, "text": 1}
_MANUAL_BOOST = 0.01
_AMERICAN = {"armour": "armor", "defence": "defense", "manoeuvr": "maneuver", "sabre": "saber"}


def own_entries(pages: Sequence[Page]) -> list[Entry]:
    """What the pages' text can't tell the search. An entry adds to the one at its location."""
    entries = [*_page_entries(pages), *_rule_entries(), *_row_entries()]
    entries += [_entry(gap.address, gap.name, gap.text, gap.keywords) for gap in GAPS]
    for entry in entries:
        entry["keywords"] = " ".join(_with_variants(entry.pop("name"), entry["keywords"]))
    return entries


def extended_index(theme_index: bytes, entries: Sequence[Entry]) -> bytes:
    index = json.loads(theme_index)
    by_location = {entry["location"]: entry for entry in index["docs"]}
    for entry in entries:
        found = by_location.setdefault(entry["location"], {})
        found |= entry | {"text": found.get("text") or entry["text"]}
    for location, entry in by_location.items():
        if location.startswith("manual/"):
            entry["boost"] = _MANUAL_BOOST
    index["docs"] = list(by_location.values())
    index["config"]["fields"] = {name: {"boost": boost} for name, boost in _FIELD_BOOSTS.items()}
    index["config"]["separator"] = r"[\s\-/,.:;?()]+"
    return json.dumps(index, separators=(",", ":")).encode()


def _entry(location: str, name: str, text: str, keywords: Sequence[str], suffix: str = "") -> Entry:
    return {
        "location": location,
        "name": name,
        "title": escaped(name + suffix),
        "text": tag("p", text),
        "keywords": keywords,
    }


def _page_entries(pages: Sequence[Page]) -> Iterator[Entry]:
    # Results are grouped under their page, so its title is where the game is named.
    for page in pages:
        game = GAMES.by_id.get(page.game)
        kind = " calculator" if page.section == "calculators" else ""
        suffix = f" · {game.short_name}{kind}" if game and game.name != page.title else ""
        yield _entry(page.address, page.title, page.description, page.keywords, suffix)


def _rule_entries() -> Iterator[Entry]:
    for game in GAMES:
        for rule in rules_of(game.id):
            yield _entry(rule.address, rule.name, rule.text, rule.keywords + rule.terms)


def _row_entries() -> Iterator[Entry]:
    for table in (declared[name] for name in sorted(declared) if declared[name].shown_on):
        for row in table:
            cells = ((label, cell_text(row, key)) for key, label in table.columns.items())
            told = (f"{label}: {text}" for label, text in cells if text and text != row.name)
            location = f"{table.shown_on}/#{table.anchor(row)}"
            yield _entry(location, row.name, " · ".join(told), row.keywords)


def _with_variants(name: str, keywords: Sequence[str]) -> list[str]:
    """Adds "xwing" for X-wing, and "armor" for armour."""
    words = re.findall(r"[\w-]+", " ".join([name, *keywords]).lower())
    variants = [squashed(word) for word in words if "-" in word]
    variants += [word.replace(a, b) for word in words for a, b in _AMERICAN.items() if a in word]
    return [escaped(word) for word in dict.fromkeys([*keywords, *variants])]
