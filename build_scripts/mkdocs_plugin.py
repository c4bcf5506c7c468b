"""The adapter that hands a generated site to MkDocs."""

from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from build_scripts.errors import BuildError
from build_scripts.site.generator import generate
from build_scripts.site.notices import licence_notices
from rules_core.errors import LayoutError, TableError
from rules_core.render.html import escaped
from rules_core.spreadsheet import CODE_PAGES
from rules_core.tables.files import OUR_FOLDER


class Settings(Config):  # type: ignore[no-untyped-call]
    tables = config_options.Type(str, default="")
    encoding = config_options.Choice(["", *CODE_PAGES], default="")


class BaseOdds(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    _live_reload = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._live_reload = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        config.watch.append(str(OUR_FOLDER))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        overlay = Path(self.config.tables) if self.config.tables else None
        try:
            site = generate(overlay, self.config.encoding)
        except (BuildError, LayoutError, TableError) as error:
            raise Abort(str(error)) from None
        self._site = site
        self._pages = {page.path: page for page in site.pages}
        config.extra.update(site=site, pages=self._pages, live_reload=self._live_reload)

        kept = [file for file in files if file.src_dir != config.docs_dir and _is_used(file)]
        contents = {page.path: page.markdown.encode() for page in site.pages} | site.files
        contents |= licence_notices(Path(file.abs_src_path or "") for file in kept)
        made = [File.generated(config, path, content=content) for path, content in contents.items()]
        return Files(kept + made)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        page.meta["title"] = escaped(self._pages[page.file.src_uri].title)
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        return self._site.finish_page(self._pages[page.file.src_uri], html)

    @event_priority(-100)  # The offline copy must list what any other plugin writes.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._site.finish_folder(Path(config.site_dir))


def _is_used(file: File) -> bool:
    """The theme ships source maps, palettes, and a search with stemmers for thirty languages."""
    unused = ("/lunr/", "/workers/search.", ".map", "/palette.", "favicon.png")
    return not any(part in file.src_uri for part in unused)
