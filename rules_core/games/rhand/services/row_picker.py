"""The reader's own rows, as options for the row pickers."""

from collections.abc import Callable

from rules_core.browser import Json
from rules_core.forms.fields import Option
from rules_core.games.rhand.drawings import feat_choices
from rules_core.games.rhand.homebrew.collection import HOMEBREW
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.rules.attempts import is_for_watchers
from rules_core.storage import UnreadableError

MOST_OPTIONS = 1_000
"""Room for the whole book. Every step of a plan has a picker, so more get a search box."""
_SHOWN_OF_MORE = 60
_OFFERS: dict[str, Callable[[OwnRow], bool]] = {
    "all": lambda row: True,
    "rolled": lambda row: bool(row.base_odds),
    "watchers": lambda row: is_for_watchers(row.base_odds),
}
"""By kind of picker."""


def serve(request: Json) -> Json:
    try:
        rows = HOMEBREW.loads(request["stored"]).matching(request["query"])
    except UnreadableError:
        rows = []  # The table's page says why, and offers the download.
    return {
        kind: _choices([*filter(_OFFERS[kind], rows)], for_watchers=kind == "watchers")
        for kind in request["kinds"]
    }


def _choices(rows: list[OwnRow], for_watchers: bool) -> Json:
    cut = len(rows) > MOST_OPTIONS
    options = (
        Option(row.in_link, f"{row.feat} (added)", row.as_feat(), f"{row.skill}: your rows")
        for row in (rows[:_SHOWN_OF_MORE] if cut else rows)
    )
    return {
        "html": feat_choices(options, "", for_watchers=for_watchers),
        "found": len(rows),
        "cut": cut,
    }
