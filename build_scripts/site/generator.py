"""From tables and prose to a whole site, ready for any engine that turns Markdown into pages."""

from pathlib import Path
from typing import NamedTuple

from build_scripts import edition, references
from build_scripts.engine import runtime
from build_scripts.engine.bundle import bundle
from build_scripts.errors import BuildError
from build_scripts.site import counterparts, coverage, listings, macros, menus, offline, screen
from build_scripts.site.assets import assets
from build_scripts.site.credits import add_credits
from build_scripts.site.page import Page
from build_scripts.site.prose import all_macros, expand, written_pages
from build_scripts.site.qr_library import LEAN_QR
from build_scripts.site.search.index import Index
from build_scripts.site.search.library import MINISEARCH
from build_scripts.site.terms import with_previews
from rules_core.discovery import import_tree
from rules_core.forms import catalogue
from rules_core.tables import library
from rules_core.tables.files import OUR_FOLDER
from rules_core.tables.rulebook import GAMES, Rule, rules_of

MARKER = "base-odds.txt"
"""A file that shows a folder to be a built site, which a later build may replace."""


class Section(NamedTuple):
    id: str
    name: str
    short_name: str
    """Its tab, if it has one."""
    groups: list[menus.Group]


class InlineScript(NamedTuple):
    text: str
    integrity: str


class Site(NamedTuple):
    pages: list[Page]
    sections: list[Section]
    files: dict[str, bytes]
    assets_folder: str
    not_found_script: InlineScript
    rules: dict[str, list[Rule]]
    search: Index

    def finish_page(self, page: Page, converted: str) -> str:
        """A page's content, given its Markdown as HTML."""
        html = page.finish(converted)
        self.search.read_page(page, html)
        return with_previews(html, self.rules.get(page.game, ()), page.root)

    def finish_folder(self, folder: Path) -> None:
        """The last step, once every other file is written."""
        self.search.write(folder)
        offline.write_service_worker(folder)


def generate(overlay: Path | None = None, encoding: str = "") -> Site:
    library.OURS.forget()  # `mkdocs serve` rebuilds in the same process.
    with library.using(library.OURS):
        edition.require_a_package_for_each_game()
        catalogue.everything()
        edition.require_no_stray_files(OUR_FOLDER)
        edition.validated_rows()
        references.check()
        edition.check_examples()
    with library.using(edition.with_overlay(overlay, encoding)):
        tables = edition.validated_rows()
        counterparts.check()
        pages = generate_pages()
        sections = _sections(pages)
        rules = {game.id: list(rules_of(game.id)) for game in GAMES}
        search = Index(pages)
    engine = bundle(tables)
    own = assets(engine.manifest)
    marker = {
        MARKER: b"Built by base-odds. The next build replaces only the files that it wrote.\n"
    }
    script = (offline.STANDALONE / "not-found.js").read_text("utf-8")
    not_found = InlineScript(script, offline.integrity(script.encode()))
    files = engine.files | own.files | marker
    return Site(pages, sections, files, own.folder, not_found, rules, search)


def generate_pages() -> list[Page]:
    pages = written_pages()
    pages += listings.calculator_pages(pages)
    pages += screen.screen_pages() + coverage.coverage_pages()
    for module in import_tree("build_scripts.games"):
        pages += getattr(module, "pages", list)()
    available = all_macros()
    versions = {
        "pyodide_version": runtime.VERSION,
        "minisearch_version": MINISEARCH.version,
        "lean_qr_version": LEAN_QR.version,
    }
    # A section's front page lists what the others hold, so it comes last.
    for page in sorted(pages, key=lambda page: page.path.endswith("index.md")):
        expand(page, available, games=list(GAMES), pages=pages, **versions)
    _place_rules(pages)
    add_credits(pages)
    return pages


def _place_rules(pages: list[Page]) -> None:
    """Links go to a rule's `shown_on`, so it must be there. A site owner's own goes at the end."""
    by_address = {page.address: page for page in pages}
    anchors = {page.path: set(page.anchors()) for page in pages}
    for rule in (rule for game in GAMES for rule in rules_of(game.id)):
        page = by_address.get(f"{rule.shown_on}/")
        if page is None:
            raise BuildError(
                f"the rule `{rule.id}` is `shown_on` {rule.shown_on}, which is no page"
            )
        if rule.id in anchors[page.path]:
            continue
        if rule.status != "homebrew":
            raise BuildError(
                f"the rule `{rule.id}` is `shown_on` {page.path}, which doesn't show it"
            )
        page.markdown += "\n" + page.hold(
            macros.rule_card(rule, page.root, named=True, anchored=True)
        )


def _sections(pages: list[Page]) -> list[Section]:
    named = [(game.id, game.name, game.short_name) for game in GAMES]
    named += [("calculators", "Calculators", "Odds"), ("saved", "Saved", "Saved")]
    named += [("sources", "Sources", ""), ("manual", "Developer manual", "")]
    sections = (Section(id, name, short, menus.groups(pages, id)) for id, name, short in named)
    return [section for section in sections if section.groups]
