"""The reader's own character, for a calculator."""

from typing import TypeVar

from rules_core.browser import Json
from rules_core.games.rhand.forms.character import carried
from rules_core.games.rhand.homebrew.collection import HOMEBREW
from rules_core.games.rhand.saved import RHAND_CHARACTERS
from rules_core.storage import Document, UnreadableError

T = TypeVar("T")


def serve(request: Json) -> Json:
    rows, saved = _read(HOMEBREW, request), _read(RHAND_CHARACTERS, request)
    own = saved.joined_by(rows.former_levels, rows.skill_names).own
    return {"character": carried(own) if own else ""}


def _read(document: Document[T], texts: Json) -> T:
    try:
        return document.loads(texts[document.name])
    except UnreadableError:
        return document.kind()  # Its own page says why, and offers the download.
