"""Where the project's own files are: in a checkout, or inside an installed wheel."""

import os
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent

IN_CHECKOUT = not (_PACKAGE / "data").is_dir()
PROJECT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE / "data"
DOCS = PROJECT / "docs"
MKDOCS_CONFIG = PROJECT / "mkdocs.yml"
RULES_CORE = _PACKAGE.parent / "rules_core"


def cache_folder() -> Path:
    return Path(os.environ.get("BASE_ODDS_CACHE") or user_cache_path("base-odds"))
