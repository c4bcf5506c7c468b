"""The reader's own rows, as options for the row pickers."""

from itertools import islice

from rules_core.browser import Json
from rules_core.forms.fields import Option
from rules_core.games.rhand.drawings import feat_choices
from rules_core.games.rhand.homebrew.collection import HOMEBREW
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.rules.attempts import is_for_watchers
from rules_core.storage import UnreadableError

MOST_OPTIONS = 60
"""A picker with more is no use on a phone, so past this it gets a search box."""


def serve(request: Json) -> Json:
    try:
        rows = HOMEBREW.loads(request["stored"]).matching(request["query"])
    except UnreadableError:
        rows = []  # The table's page says why, and offers the download.
    watchers = [row for row in rows if is_for_watchers(row.base_odds)]
    return {"all": _choices(rows, False), "watchers": _choices(watchers, True)}


def _choices(rows: list[OwnRow], for_watchers: bool) -> Json:
    options = (
        Option(row.in_link, f"{row.feat} (homebrew)", row.as_feat(), f"{row.skill}: your rows")
        for row in islice(rows, MOST_OPTIONS)
    )
    return {
        "html": feat_choices(options, "", for_watchers=for_watchers),
        "found": len(rows),
        "cut": len(rows) > MOST_OPTIONS,
    }
