"""What the players may see of a fight, for a second screen.

Nothing here is filtered out of what the gamemaster sees. It is all made anew: an opponent gives
only a name and what anyone could see, and the log is worded from its facts, which hold only ids. So
no sentence that a tracker writes can reach it.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, starmap
from typing import NamedTuple

from rules_core.fights.lineup import groups
from rules_core.fights.log import JOINS, Fact, Log
from rules_core.fights.roster import Badge
from rules_core.render.html import Content, Html, tag
from rules_core.text import listed

_LATEST = 7


class Seen(NamedTuple):
    """Someone in the fight, as the players know them."""

    id: int
    name: str
    out: bool
    state: Badge = ("", "")
    below: Content = None
    group: str = ""
    """Opponents who have the same one share a line."""


class Scoreboard(NamedTuple):
    """A game's part in the players' view."""

    ours: Sequence[Seen]
    theirs: Sequence[Seen]
    turn: str
    """Whose turn it is. Until the fight has begun it is blank, and no opponent is shown."""
    acting: Sequence[int]
    wording: Mapping[str, str]
    """For each kind of fact that is plain to see: its sentence, with `{0}` and `{1}` for names."""
    unlisted: Sequence[Seen] = ()
    """Those whom only the log names, such as a craft's usual crew."""


def _sentence(fact: Fact, names: Mapping[int, str], wording: Mapping[str, str]) -> str:
    if not all(id in names for id in fact.about):
        return ""
    known = [names[id] for id in fact.about]
    if fact.kind == JOINS and known:
        return f"{listed(known)} {'join' if known[1:] else 'joins'} the fight."
    try:
        return wording.get(fact.kind, "").format(*known)
    except IndexError:  # A homing torpedo has no attacker.
        return ""


def public_log(
    log: Log, names: Mapping[int, str], wording: Mapping[str, str]
) -> Iterator[tuple[int, str]]:
    """Each step that the players saw, with its round, and the latest first."""
    present = dict(names)
    for entry in reversed(log):
        facts = entry.told.facts
        sentences = filter(None, (_sentence(fact, present, wording) for fact in facts))
        if not entry.told.gm_only and (said := " ".join(key for key, _ in groupby(sentences))):
            yield entry.round, said
        # Before someone joined, their id may have been another's.
        for id in (id for fact in facts if fact.kind == JOINS for id in fact.about):
            present.pop(id, None)


def _state(who: Seen) -> Content:
    text, tone = who.state
    return [" ", tag(f"span.badge.{tone}", text)] if text else None


def _player(who: Seen, acting: Sequence[int]) -> Html:
    return tag(
        "li.players__out" if who.out else "li",
        tag("b", who.name),
        _state(who),
        who.below,
        aria_current="true" if who.id in acting else None,
    )


def _opponents(group: str, alike: Sequence[Seen]) -> Html:
    """Those who are alike have their name once, and then their numbers."""

    def one(who: Seen) -> Content:
        name = (alike[1:] and who.name.removeprefix(group).strip()) or who.name
        struck = tag("s", name, tag("span.players__unseen", " (out)"))
        return [" ", struck if who.out else tag("span", name, _state(who))]

    return tag("li", group if alike[1:] else None, map(one, alike))


def draw_for_players(round: int, log: Log, board: Scoreboard) -> Content:
    """The turn, the players' states, who they face, and the latest steps."""
    party = tag("ul.players__party", (_player(who, board.acting) for who in board.ours))
    if not board.turn:
        title = tag("div.players__turn", tag("h2", "Between fights"), aria_live="polite")
        return [title, party if board.ours else None]
    alike = groups(board.theirs)
    names = {who.id: who.name for who in (*board.ours, *board.theirs, *board.unlisted)}
    latest = islice(public_log(log, names, board.wording), _LATEST)
    steps = [
        [tag("h3", f"Round {number}"), tag("ul", (tag("li", said) for _, said in entries))]
        for number, entries in groupby(latest, lambda entry: entry[0])
    ]
    foes = [tag("h3", "Against"), tag("ul.players__foes", starmap(_opponents, alike.items()))]
    return [
        tag(
            "div.players__turn",
            tag("h2", board.turn),
            tag("p", f"Round {round}"),
            aria_live="polite",
        ),
        tag("div.players__sides", party if board.ours else None, foes if alike else None),
        tag("div.players__log", steps),
    ]
