"""A caper: steps that must all succeed, under the eyes of watchers who must all fail."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from operator import and_
from typing import NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.rhand.rules.attempts import STEALTH, Quantities, attempt, sighting
from rules_core.games.rhand.rules.feats import INFILTRATION, name_key
from rules_core.games.rhand.rules.odds import HIGHEST_LEVEL, Attempt, BaseOdds, Reading, Throws
from rules_core.probability import CERTAIN, Chance, RandomSource

Levels = Mapping[str, int]
"""By `name_key`. A skill that is left out is at level 0."""


class Task(NamedTuple):
    skill: str
    odds: BaseOdds
    quantities: Quantities
    speed: float


class Watcher(NamedTuple):
    odds: BaseOdds
    hexes: float
    level: int
    quantities: Quantities


class Stage(NamedTuple):
    name: str
    phases: int
    task: Task | None
    watchers: Sequence[Watcher]


class StageOdds(NamedTuple):
    stage: Stage
    own: Attempt | None
    watchers: list[Attempt]
    succeeds: Chance
    unseen: Chance

    @property
    def clean(self) -> Chance:
        return self.succeeds & self.unseen


class Played(NamedTuple):
    """One step, as the dice fell."""

    odds: StageOdds
    own: Throws | None
    watchers: list[Throws]

    @property
    def failed(self) -> bool:
        return self.own is not None and not self.own.succeeded

    @property
    def seen(self) -> bool:
        return any(throws.succeeded for throws in self.watchers)


def _all(chances: Iterable[Chance]) -> Chance:
    return reduce(and_, chances, CERTAIN)


def _skills_in(stage: Stage) -> list[str]:
    hides = any(STEALTH in watcher.odds.quantities for watcher in stage.watchers)
    return ([stage.task.skill] if stage.task else []) + ([INFILTRATION] if hides else [])


def skills_in(stages: Iterable[Stage]) -> dict[str, str]:
    """The names of those that a plan depends on, by `name_key`."""
    return {name_key(name): name for stage in stages for name in _skills_in(stage)}


class NoOddsError(BadValueError):
    """The arithmetic of one step gives no Base Odds."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


class Plan:
    def __init__(self, stages: Sequence[Stage], levels: Levels, reading: Reading) -> None:
        self.levels = levels
        self.reading = reading
        self.skills = skills_in(stages)
        self.steps: list[StageOdds] = []
        for index, stage in enumerate(stages):
            try:
                self.steps.append(self._odds(stage, levels))
            except BadValueError as fault:
                raise NoOddsError(index, str(fault)) from None
        self.all_succeed = _all(step.succeeds for step in self.steps)
        self.unseen = _all(step.unseen for step in self.steps)
        self.clean = _all(step.clean for step in self.steps)

    def _odds(self, stage: Stage, levels: Levels) -> StageOdds:
        own = None
        if task := stage.task:
            level = levels.get(name_key(task.skill), 0)
            own = attempt(task.odds, task.quantities, level, self.reading, task.speed)
        watchers = [
            attempt(
                watcher.odds,
                {**watcher.quantities, **sighting(watcher.hexes, levels.get(STEALTH, 0))},
                watcher.level,
                self.reading,
            )
            for watcher in stage.watchers
        ]
        succeeds = own.chance.every_time(stage.phases) if own else CERTAIN
        unseen = _all(~watcher.chance for watcher in watchers).every_time(stage.phases)
        return StageOdds(stage, own, watchers, succeeds, unseen)

    def riskiest(self) -> int | None:
        """The index of the step most likely to go wrong, if any can."""
        risky = [index for index, step in enumerate(self.steps) if step.clean.can_fail]
        return min(risky, key=lambda index: self.steps[index].clean.value, default=None)

    def with_one_more_level(self) -> dict[str, Chance]:
        """The chance of a clean run for each skill that can still rise, best first."""
        gains = {}
        for key in self.skills:
            if (level := self.levels.get(key, 0)) == HIGHEST_LEVEL:
                continue
            raised = {**self.levels, key: level + 1}
            with suppress(BadValueError):  # A watcher's arithmetic may have no answer there.
                gains[key] = _all(
                    self._odds(step.stage, raised).clean
                    if key in map(name_key, _skills_in(step.stage))
                    else step.clean
                    for step in self.steps
                )
        return dict(sorted(gains.items(), key=lambda gain: -gain[1].value))

    def play(self, random: RandomSource) -> Iterator[Played]:
        """Step by step, up to the first that goes wrong."""
        for step in self.steps:
            phases = step.stage.phases
            own = step.own.throw(phases, random, until=False) if step.own else None
            played = Played(
                step, own, [watcher.throw(phases, random, until=True) for watcher in step.watchers]
            )
            yield played
            if played.failed or played.seen:
                return
