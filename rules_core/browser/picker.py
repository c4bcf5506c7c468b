"""Lists the parts that saved characters can take in a calculator, and gives one's values."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rules_core.browser import Json
from rules_core.forms import catalogue
from rules_core.forms.fills import MOST_AS_BUTTONS, SavedFills, every_fills
from rules_core.render.html import joined
from rules_core.render.picker import draw_choices
from rules_core.storage import UnreadableError
from rules_core.storage.members import named
from rules_core.text import DIRECTION_MARKS


def serve(request: Json) -> Json:
    """The buttons for each saved character, and the values of the one that was tapped."""
    about = catalogue.find(request["calculator"]).about
    kinds = every_fills(about.game)
    known = next((each for each in kinds if each.document.name == request.get("kind")), kinds[0])
    try:
        saved, said = _saved(known, request), ""
    except UnreadableError as fault:
        saved, said = (), f"Your saved {known.nouns} can't be read: {fault}."
    if known.crewed:
        try:
            people = kinds[0].document.loads(request.get("crew")).members
        except UnreadableError:
            people = ()  # Their own fold says so.
        saved = [known.crewed(each, people) for each in saved]
    parts = known.parts[about.id]
    assert parts
    members = known.members(saved)
    ready = members[len(saved) :]
    is_long = len(ready) > MOST_AS_BUTTONS
    if is_long:
        # Beside the reader's own, buttons that nobody asked for would push the form out of sight.
        chosen = named(ready, request.get("ready_made", "")) or (None if saved else ready[0])
        members = [*saved, *filter(None, [chosen])]
    fills = {each.name: list(parts(each, request["inputs"])) for each in members}
    reply = {
        "html": joined(draw_choices(fills, [each.name for each in ready if is_long])),
        "said": said or ("" if fills else f"No {known.nouns} are saved yet."),
    }
    for fill in fills.get(request["member"], ()):
        if fill.id == request["part"]:
            said = f"{request['member']}: {fill.said}.".translate(DIRECTION_MARKS)
            own = any(each.name == request["member"] for each in saved)
            filling = {"part": fill.part, "values": fill.values, "choice": fill.choice, "own": own}
            return reply | filling | {"said": said}
    return reply


def _saved(known: SavedFills[Any], request: Json) -> Sequence[Any]:
    saved = known.document.loads(request["document"])
    if other := known.joined_with:
        with suppress(UnreadableError):  # Its own page says why.
            saved = other.join(saved, other.document.loads(request.get("joined_with")))
    return list(saved.members)
