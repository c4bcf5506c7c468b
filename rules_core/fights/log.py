"""The explanation of each step of a fight. It is stored with the fight, so it is plain data."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

MOST_LINES = 1000
"""Every step stores the whole log again, so its size is what keeps a long fight quick."""


class Die(NamedTuple):
    """One die as it fell. What `kind` and `face` may be is up to the game."""

    kind: str
    face: str

    @staticmethod
    def parse(text: str) -> "Die":
        kind, _, face = text.partition(":")
        return Die(kind, face)

    def __str__(self) -> str:
        return f"{self.kind}:{self.face}"


class Line(NamedTuple):
    """One sentence of an explanation, with the rules behind it and the dice that fell."""

    text: str
    rules: tuple[str, ...] = ()
    """References such as `d6/wild-die`."""
    dice: tuple[Die, ...] = ()
    heading: bool = False


class Explanation(NamedTuple):
    """What one step did, in a headline and then line by line."""

    headline: str
    lines: tuple[Line, ...] = ()


class Entry(NamedTuple):
    """One step in the log."""

    number: int
    round: int
    told: Explanation

    @property
    def filed_under(self) -> int:
        """A step is stored with the round that it started in, even one that opens the next."""
        following = self.round + 1
        return following if round_begins(following) in self.told.headline else self.round


def round_begins(round: int) -> str:
    """For the headline of a step that opens a round."""
    return f"Round {round} begins."


Log = tuple[Entry, ...]


class Account:
    """Gathers the explanation while one step is worked out."""

    def __init__(self) -> None:
        self._lines: list[Line] = []

    def say(self, text: str, *rules: str, dice: tuple[Die, ...] = ()) -> None:
        """Blank and repeated references are left out."""
        self._lines.append(Line(text, tuple(dict.fromkeys(filter(None, rules))), dice))

    def begin(self, heading: str) -> None:
        self._lines.append(Line(heading, heading=True))

    def corrected(self, before: Mapping[str, str], after: Mapping[str, str]) -> None:
        """Says what was changed by hand, given each value in words under its label."""
        for label in {**before, **after}:
            old, new = (values.get(label) or "none" for values in (before, after))
            if old != new:
                self.say(f"{label}: changed from {old} to {new}.")

    def explanation(self, headline: str) -> Explanation:
        return Explanation(headline, tuple(self._lines))


def next_number(log: Log) -> int:
    """The number that the next entry will have."""
    return log[-1].number + 1 if log else 1


def logged(log: Log, round: int, told: Explanation) -> Log:
    """The log with one more entry. The oldest entries are dropped to make room."""
    entries = (*log, Entry(next_number(log), round, told))
    sizes = accumulate(1 + len(entry.told.lines) for entry in reversed(entries))
    return entries[-max(1, sum(size <= MOST_LINES for size in sizes)) :]
