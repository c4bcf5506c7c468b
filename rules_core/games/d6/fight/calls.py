"""Rolls whose total doesn't matter, so that the table need only say which way they went."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_core.fights.questions import Answer


class Called(int):
    """A total that stands for a call. It is on the right side of each mark, but wasn't rolled."""


class Mark(NamedTuple):
    """What a roll is called from this total up, as far as the next mark."""

    id: str
    label: str
    least: int


def marks(needed: int) -> list[Mark]:
    """The two ways that a plain roll can go, best first. The last takes any lower total too."""
    return [Mark("made", "Success", needed), Mark("missed", "Failure", needed - 1)]


def attack_marks(needed: int, cover: int, backfires_below: int | None = None) -> list[Mark]:
    """The ways that an attack can go. There are none if those overlap, and only a total will do."""
    found, clear = [Mark("made", "Hit", needed)], needed - cover
    if cover:
        found.append(Mark("hits-cover", "Hits the cover", clear))
    if backfires_below is None:
        return [*found, Mark("missed", "Miss", clear - 1)]
    worst = [
        Mark("missed", "Miss", backfires_below),
        Mark("backfires", "Injures them", backfires_below - 1),
    ]
    return found + worst if backfires_below < clear else []


def call_answers(best_first: Sequence[Mark]) -> list[Answer[Called]]:
    best, *_, worst = best_first
    between = (
        f"{mark.least} to {above.least - 1}" if mark.least < above.least - 1 else str(mark.least)
        for above, mark in pairwise(best_first[:-1])
    )
    spans = [f"{best.least} or more", *between, f"{worst.least} or less"]
    return [
        Answer(mark.id, mark.label, Called(mark.least), span, style="call", said=f"Rolled {span}.")
        for mark, span in zip(best_first, spans, strict=True)
    ]
