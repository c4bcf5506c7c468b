"""Gathers the search index as the pages are finished, and writes it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from build_scripts.site.page import Page
from build_scripts.site.search.entries import Entry, game_of, is_searched, named_entries
from build_scripts.site.search.outline import Outline
from build_scripts.site.search.own_records import own_records
from build_scripts.site.search.own_rows import own_rows
from build_scripts.site.search.questions import typed_questions
from rules_core.tables.rulebook import GAMES

FILE = "search/index.json"


class Index:
    def __init__(self, pages: Sequence[Page]) -> None:
        """Reads the tables now, while the edition that is being built is the current one."""
        self._games = [
            {
                "id": it.id,
                "name": it.name,
                "keywords": it.keywords,
                "coverage": f"{it.id}/coverage/",
            }
            for it in GAMES
        ]
        self._named = named_entries(pages)
        self._questions = typed_questions()
        self._pages: dict[str, tuple[Page, Outline]] = {}

    def read_page(self, page: Page, html: str) -> None:
        if is_searched(page):
            self._pages[page.address] = page, Outline(html)

    def write(self, site: Path) -> None:
        entries = [*map(self._placed, self._named), *self._prose()]
        index = {
            "games": self._games,
            "questions": self._questions,
            "own": own_rows(),
            "records": own_records(),
            "entries": [{key: v for key, v in each._asdict().items() if v} for each in entries],
        }
        (site / FILE).parent.mkdir(exist_ok=True)
        text = json.dumps(index, separators=(",", ":"), ensure_ascii=False)
        (site / FILE).write_text(text, "utf-8")

    def _placed(self, entry: Entry) -> Entry:
        """Says where it stands, since a rule out of its place can mislead: it may be an option."""
        address, _, anchor = entry.address.partition("#")
        if not anchor or address not in self._pages:
            return entry
        page, outline = self._pages[address]
        if entry.kind == "table" and anchor not in outline.under:  # A panel draws it.
            return entry._replace(address=address)
        titles = [page.title] if entry.kind == "gap" else [page.title, outline.under.get(anchor)]
        place = " / ".join(dict.fromkeys(t for t in titles if t and t != entry.name))
        return entry._replace(within=entry.within or place)

    def _prose(self) -> Iterator[Entry]:
        named = {entry.address for entry in self._named}
        for _, (page, outline) in sorted(self._pages.items()):
            # Pages from one template repeat one another, and some pages only list the rest.
            is_list = page.address in ("", "calculators/", f"{game_of(page)}/")
            if is_list or Path(page.origin[0]).name.startswith("_"):
                continue
            for part in outline.parts:
                address = f"{page.address}#{part.anchor}".removesuffix("#")
                if part.text or address not in named:
                    name = part.title.strip() or page.title
                    yield self._placed(Entry("prose", game_of(page), name, address, part.text))
