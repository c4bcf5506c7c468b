"""Draws a fight's log: the last step in full, and the others one tap away."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from rules_core.fights.log import Die, Entry, Line, Log
from rules_core.forms.report import Block
from rules_core.panels import button
from rules_core.render.canvas import Canvas, draw
from rules_core.render.citations import cited
from rules_core.render.html import Content, Html, tag
from rules_core.tables.rulebook import GAMES, rules_of

Dice = Callable[[Sequence[Die]], Block]
"""How a game shows stored dice."""

_SHOWN_AT_FIRST = 8


def _is_a_rule(reference: str) -> bool:
    """Whether a rule still exists, since a stored log may outlive one that it cites."""
    game, _, id = reference.partition("/")
    return game in GAMES.by_id and rules_of(game).get(id) is not None


def _line(line: Line, dice: Dice, root: str) -> Html:
    if line.heading:
        return tag("li.log__heading", line.text)
    tray = draw(dice(line.dice), Canvas(root)) if line.dice else None
    return tag("li", line.text, cited(filter(_is_a_rule, line.rules), root), tray)


def draw_lines(lines: Sequence[Line], dice: Dice, root: str) -> Content:
    """The working of one step."""
    return tag("ul.log__lines", (_line(line, dice, root) for line in lines)) if lines else None


def _entry(entry: Entry, is_open: bool, is_last: bool, dice: Dice, root: str) -> Html:
    headline, lines = entry.told.headline, entry.told.lines
    if is_last or not lines:
        head = tag("p.log__title", headline)
    else:
        shown = {"entry": "" if is_open else str(entry.number)}
        head = button(
            headline, "view", shown, style="log__title", aria_expanded=str(is_open).lower()
        )
    return tag(
        "li.log__entry.log__entry--last" if is_last else "li.log__entry",
        head,
        draw_lines(lines, dice, root) if is_open else None,
        data_item=entry.number,
    )


def draw_log(
    log: Log, view: Mapping[str, str], dice: Dice, root: str, so_far: Sequence[Line] = ()
) -> Content:
    """The latest entries first, under the step that is under way.

    The view may open an `entry`, or ask for the whole `log`.
    """
    if not log:
        return None

    def drawn(entry: Entry) -> Html:
        is_last = entry is log[-1]
        return _entry(entry, is_last or str(entry.number) == view.get("entry"), is_last, dice, root)

    shown = log if view.get("log") else log[-_SHOWN_AT_FIRST:]
    rounds = (
        [tag("h3.log__round", f"Round {round}"), tag("ul.log__list", map(drawn, entries))]
        for round, entries in groupby(reversed(shown), lambda entry: entry.round)
    )
    more = button(f"Show all {len(log)} steps", "view", {"log": "all"})
    return tag(
        "section.log",
        tag("h2.fight__heading", "Log"),
        [tag("h3.log__round", "This action so far"), draw_lines(so_far, dice, root)]
        if so_far
        else None,
        rounds,
        more if len(shown) < len(log) else None,
        aria_label="Log",
    )
