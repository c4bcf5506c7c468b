"""Reads the pages in `docs/`, and expands what they ask for by name."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import jinja2
import yaml

from build_scripts.errors import BuildError
from build_scripts.paths import DOCS
from build_scripts.site.page import Page
from rules_core.discovery import import_tree
from rules_core.errors import InputError, TableError
from rules_core.tables.rulebook import GAMES

Macro = Callable[..., object]
"""Takes the page first. It returns `Html`, `Markdown`, or anything else to be shown as text."""


M = TypeVar("M", bound=Macro)


def macro(function: M) -> M:
    """Lets pages call a function by its name. It must be in `site/` or in `games/`."""
    vars(function)["is_macro"] = True
    return function


def all_macros() -> dict[str, Macro]:
    found: dict[str, Macro] = {}
    for module in (*import_tree("build_scripts.site"), *import_tree("build_scripts.games")):
        for name, item in vars(module).items():
            if getattr(item, "is_macro", False) and found.setdefault(name, item) is not item:
                raise BuildError(f"two macros are called `{name}`; rename {module.__name__}'s")
    return found


def written_pages() -> list[Page]:
    """A file whose name starts with `_` is a template for generated pages, and not a page."""
    files = sorted(file for file in DOCS.rglob("*.md") if not file.name.startswith("_"))
    return [_read(file) for file in files]


def from_template(name: str, path: str, title: str, description: str, **variables: object) -> Page:
    """A generated page. `name` is its template in `docs/`, such as `calculators/_page.md`."""
    text = (DOCS / name).read_text("utf-8")
    return Page(path, title, text, description, variables=variables, origin=(str(DOCS / name), 0))


def for_each_game(name: str, title: str, description: str, order: int) -> list[Page]:
    """The page `GAME/name/` of each game, from the template `_name.md`."""
    pages = (
        from_template(f"_{name}.md", f"{game.id}/{name}.md", title, description, game=game)
        for game in GAMES
    )
    return [replace(page, order=order) for page in pages]


def _read(file: Path) -> Page:
    text = file.read_text("utf-8")
    head, closed, template = text.removeprefix("---\n").partition("\n---\n")
    try:
        if not (text.startswith("---\n") and closed):
            raise TypeError("it is missing")
        settings = yaml.safe_load(head)
        return Page(
            file.relative_to(DOCS).as_posix(),
            template=template,
            origin=(str(file), head.count("\n") + 3),
            **settings,
        )
    except (yaml.YAMLError, TypeError) as error:
        raise TableError(str(file), 1, f"bad front matter: {error}") from None


def expand(page: Page, macros: Mapping[str, Macro], **variables: object) -> None:
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined,
        finalize=page.written,
        comment_start_string="{##",  # Markdown needs {#anchor} for itself.
        trim_blocks=True,
    )
    bound = {name: partial(macro, page) for name, macro in macros.items()}
    file, lines_before = page.origin
    try:
        template = environment.from_string(page.template)
        page.markdown = template.render(bound | variables | {"page": page, **page.variables})
    except jinja2.TemplateSyntaxError as error:
        raise TableError(file, lines_before + error.lineno, str(error.message)) from None
    except (jinja2.UndefinedError, KeyError, InputError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno or 1 for frame in frames if frame.filename == "<template>"), 1)
        cause = f"nothing is called {error}" if isinstance(error, KeyError) else str(error)
        raise TableError(file, lines_before + line, cause) from None
