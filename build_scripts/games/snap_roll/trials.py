"""The playtest's simulated fights, played from our own tables and kept between builds."""

import json
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, Literal, NamedTuple

from build_scripts.cache import cached, digest
from build_scripts.games.snap_roll.study import ingredients
from build_scripts.games.snap_roll.vehicles import RANKS, authors_ranks
from build_scripts.site.macros import question_address
from rules_core.encounters.simulation import FULL_SIZE
from rules_core.games.snap_roll.calculators.snap_roll_encounter import SnapRollEncounter
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.probability import Estimate
from rules_core.tables import library

Arsenal = Literal["guns", "criticals", "torpedoes"]
"""Each has what the one before has."""

_MAIN_GUNS = {"a_weapons": "main", "b_weapons": "main"}
_ARSENALS: dict[Arsenal, Mapping[str, str]] = {
    "guns": {**_MAIN_GUNS, "criticals": "no"},
    "criticals": _MAIN_GUNS,
    "torpedoes": {},
}
_CRAFT = {
    "x-wing": ("x-wing", "tie-advanced-v1"),
    "a-wing": ("a-wing", "tie-interceptor"),
    "x-wing-outnumbered": ("x-wing", "tie-fighter*{}*minions"),
    "yt-1300": ("yt-1300", "tie-fighter*{}*minions"),
    "rivals": ("x-wing", "tie-fighter*{}"),
}
_CODE = (
    "games/snap_roll/rules/**/*.py",
    "games/snap_roll/encounter/*.py",
    "games/snap_roll/saved.py",
    "games/snap_roll/calculators/snap_roll_encounter.py",
    *(f"encounters/{name}.py" for name in ("calculator", "sides", "simulation", "tactics")),
    "probability/*.py",
)
_TABLES = ("vehicles", "weapons", "pilots", "dice", "gunnery-difficulty", "critical-hits", "rules")

RIVALS = (2, 3)
FOUR_TIES: dict[str, Any] = {"b_minions": 4, "first": "b"}
HORDE: dict[str, Any] = {"b_minions": MOST_MINIONS}


class Trial(NamedTuple):
    wins: Estimate
    """The first-named craft's chance."""
    rounds: Estimate
    address: str


def _inputs(
    arsenal: Arsenal, matchup: str, ranks: int | None, changes: Mapping[str, object]
) -> dict[str, str]:
    """As the exact study's, with `b_minions` for the number of any opponents."""
    own = {key: str(value) for key, value in changes.items()}
    (a, b), count = _CRAFT[matchup], own.pop("b_minions", "")
    key, value = ("policy", "never") if ranks is None else ("piloting", str(ranks))
    alike = {f"{side}_{key}": value for side in "ab"}
    alike |= {"a_manoeuvres": "none", "b_manoeuvres": "none"}
    return {"a": a, "b": b.format(count), **_ARSENALS[arsenal], **alike, "first": "a", **own}


def against_rivals(count: int, ranks: int | None) -> dict[str, object]:
    """The changes for one pilot against several, who keep the usual ranks and roll initiative."""
    own = {} if ranks is None else {"a_piloting": ranks}
    return {"b_minions": count, "first": "roll", **own}


def _tabulated(usual: int) -> Iterator[dict[str, str]]:
    arsenal: Arsenal
    for arsenal in ("criticals", "torpedoes"):
        for duel, ranks, first in product(("x-wing", "a-wing"), (None, usual), "ab"):
            yield _inputs(arsenal, duel, ranks, {"first": first})
        for ranks in (RANKS[0], RANKS[-1]):
            yield _inputs(arsenal, "x-wing", usual, {"a_piloting": ranks})
        for reading in ("one", "all"):
            yield _inputs(arsenal, "x-wing", usual, {"linked": reading})
        for ranks in (None, 1):
            yield _inputs(arsenal, "x-wing-outnumbered", ranks, FOUR_TIES)
        yield _inputs(arsenal, "yt-1300", RANKS[-1], HORDE)
    for arsenal in ("guns", "torpedoes"):
        for count, ranks in product(RIVALS, (None, usual, RANKS[-1])):
            theirs = None if ranks is None else usual
            yield _inputs(arsenal, "rivals", theirs, against_rivals(count, ranks))


def _figures(inputs: Mapping[str, str]) -> tuple[Estimate, Estimate | None]:
    sample = SnapRollEncounter(inputs).simulation.sample(FULL_SIZE)
    return sample.wins(0), sample.mean_rounds


def _name(inputs: Mapping[str, str]) -> str:
    return json.dumps(inputs, sort_keys=True)


class Trials:
    """Those on the page take seconds in all, so they are cached."""

    def __init__(self) -> None:
        def play_all() -> bytes:
            questions = _tabulated(authors_ranks())
            return json.dumps({_name(each): _figures(each) for each in questions}).encode()

        with library.using(library.OURS):
            key = digest(ingredients(__file__, _CODE, _TABLES))
            self._known = json.loads(cached("trials", key, play_all))

    def fight(self, arsenal: Arsenal, matchup: str, ranks: int | None, **changes: object) -> Trial:
        """Every pilot has these ranks. `changes` are further inputs to the calculator."""
        with library.using(library.OURS):
            inputs = _inputs(arsenal, matchup, ranks, changes)
            wins, rounds = self._known[_name(inputs)]
            address = question_address("snap-roll-encounter", inputs)
            return Trial(Estimate(*wins), Estimate(*rounds), address)

    def rivals(self, arsenal: Arsenal, count: int, ranks: int | None) -> Trial:
        with library.using(library.OURS):
            theirs = None if ranks is None else authors_ranks()
        return self.fight(arsenal, "rivals", theirs, **against_rivals(count, ranks))
