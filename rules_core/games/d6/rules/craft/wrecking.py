"""A hit on a craft, with real dice: what it does, and what breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.craft.breakdowns import Breakdown, breakdowns
from rules_core.games.d6.rules.craft.charts import (
    CRAFT_DAMAGE,
    ChartRow,
    CraftResult,
    IonResult,
    chart_for,
    read_on,
    stepped_up,
)
from rules_core.games.d6.rules.craft.guns import ARCS, Arc
from rules_core.games.d6.rules.craft.shots import CraftShot
from rules_core.games.d6.rules.craft.vessels import Emplacement, Vessel
from rules_core.games.d6.rules.damage import margin_said
from rules_core.games.d6.rules.narrator import Narrator
from rules_core.games.d6.rules.rolls import Roll
from rules_core.probability import RandomSource
from rules_core.tables.rulebook import rule
from rules_core.text import counted, listed

_MOST_NOTED = 40


class Aftermath(NamedTuple):
    """What one hit came to."""

    vessel: Vessel
    row: ChartRow | None = None
    """On the chart, before any stepping up. `None` when the hull won."""
    told: str = "no effect"
    aboard: Code | None = None
    """The damage to anyone who is exposed."""
    wrecked_guns: tuple[int, ...] = ()
    """The places of the weapons whose gunners are hurt."""


def roll_damage(shot: CraftShot, hull: Roll, narrator: Narrator) -> Aftermath:
    """The damage and resistance rolls after a hit, and all that follows."""
    if shot.damage_roll.dice is None:
        narrator.say("The weapon is too ionized to do any damage.", "d6/controls-ionized")
        return Aftermath(shot.target)
    margin = narrator.make_anyway(shot.damage_roll) - narrator.make_anyway(hull)
    return read_margin(shot, margin, narrator)


def read_margin(
    shot: CraftShot, margin: int, narrator: Narrator, arc: Arc | None = None
) -> Aftermath:
    row = read_on(chart_for(shot.kind), margin)
    rules = {"ion": "d6/ion-cannons", "tractor": "d6/tractor-beams"}
    read = f"{margin_said(margin)}. The result: {row.name.lower() if row else 'no effect'}."
    narrator.say(read, rules.get(shot.kind, "d6/damage-to-a-craft"))
    return take_result(shot.target, row, narrator, arc) if row else Aftermath(shot.target)


def take_result(
    vessel: Vessel, row: ChartRow, narrator: Narrator, arc: Arc | None = None
) -> Aftermath:
    """A tractor beam's result changes nothing here, since the ship may yet give in."""
    if isinstance(row, CraftResult):
        strike = _damaged(vessel, row, narrator)
    else:
        after = vessel.after_ion(row) if isinstance(row, IonResult) else vessel
        strike = Aftermath(after, row, row.name.lower())
    told = strike.told
    if strike.vessel.frozen and not vessel.frozen and not strike.vessel.destroyed:
        narrator.say("Its controls freeze.", "d6/frozen-controls", "d6/counting-ionization")
        told += "" if strike.vessel.controls_dead else ", and its controls freeze"
    return strike._replace(vessel=strike.vessel.with_shields_cut(arc), told=told)


def _damaged(vessel: Vessel, new: CraftResult, narrator: Narrator) -> Aftermath:
    result = stepped_up(vessel.damage, new)
    if vessel.damage and result != new:
        text = f"It was already {vessel.damage.name.lower()}, so it is now {result.name.lower()}."
        narrator.say(text, "d6/stepping-up")
    after, told = vessel.after_result(result), result.name.lower()
    broke, wrecked = list(_losses(vessel, after)), list[Emplacement]()
    if rows := breakdowns(vessel.craft.type, result):
        face = narrator.roll_plain(
            "The roll for what breaks", rule("d6/what-breaks").numbers["dice"], None
        )
        row = next((row for row in rows if row.roll.holds(face)), rows[-1])
        narrator.say(row.effect, "d6/what-breaks")
        after, broke, lost = _broken(after, row, narrator)
        wrecked = lost if row.hurts_gunners else []
    if broke:
        narrator.say(f"{result.name}: {listed(broke)}.")
    if after.destroyed:
        result = [*CRAFT_DAMAGE][-1]
        told = result.name.lower()
        if after.level != result.id:
            narrator.say("With so many Moves lost, it is destroyed.", "d6/lost-moves")
    elif broke:
        told = f"{told} ({listed(broke)})" if result.lasting else listed(broke)
        noted = f"{result.name}: {listed(broke)}."
        after = replace(after, broken=(*after.broken, noted)[-_MOST_NOTED:])
    return Aftermath(after, new, told, result.aboard, tuple({each.place for each in wrecked}))


def _losses(before: Vessel, after: Vessel) -> Iterator[str]:
    if dice := after.manoeuvrability_lost - before.manoeuvrability_lost:
        yield f"{dice}D of manoeuvrability lost"
    if dice := after.shields_lost - before.shields_lost:
        yield f"{dice}D of shields lost"
    if moves := after.moves_lost - before.moves_lost:
        yield f"{counted(moves, 'Move')} lost"
    if controls := after.ionized - before.ionized:
        yield f"{counted(controls, 'control')} ionized"


def _broken(
    vessel: Vessel, row: Breakdown, narrator: Narrator
) -> tuple[Vessel, list[str], list[Emplacement]]:
    """The craft afterwards, what broke in words, and the guns that were lost."""
    after = vessel.after_breakdown(row)
    broke = list(_losses(vessel, after))
    lost = _guns_hit(vessel, row, narrator.random)
    if lost:
        gone = {each.key: after.guns_lost.get(each.key, 0) + each.working for each in lost}
        after = replace(after, guns_lost={**after.guns_lost, **gone})
        ruined = row.hurts_gunners or bool(
            row.beyond_repair
            and row.beyond_repair.holds(
                narrator.roll_plain("The roll for whether they can be repaired", 1, None)
            )
        )
        names = "all weapons" if row.guns == "all" else listed(_guns_named(vessel, lost))
        broke.append(f"{names} {'destroyed' if ruined else 'out of action'}")
    elif row.guns and vessel.craft.weapons:
        broke.append("no weapon left to lose")
    elif row.guns:  # A calculator's target may have weapons that we weren't told of.
        broke.append(f"{row.name.lower()}, if it has any")
    if row.countdown:
        rounds = narrator.roll_plain("Rounds until it is destroyed", row.countdown, None)
        sooner = rounds if after.countdown is None else min(rounds, after.countdown)
        after = replace(after, countdown=sooner)
        broke.append(f"{row.name.lower()}, with {counted(rounds, 'round')} left")
    return after, broke or [row.name.lower()], lost


def _guns_named(vessel: Vessel, lost: Sequence[Emplacement]) -> Iterator[str]:
    had = {each.key: each.working for each in vessel.emplacements}
    for each in lost:
        some = f"{each.working} of the " if each.working < had[each.key] else ""
        yield some + each.name.lower()


def _guns_hit(vessel: Vessel, row: Breakdown, random: RandomSource) -> list[Emplacement]:
    """Each with the number that it loses as its `working`."""
    working = [each for each in vessel.emplacements if each.working]
    if not row.guns or not working:
        return []
    if row.guns == "all":
        return working

    def pick(among: int) -> int:
        return random.randint(1, among) - 1 if among > 1 else 0

    if row.guns == "one":
        singly = [each._replace(working=1) for each in working for _ in range(each.working)]
        return [singly[pick(len(singly))]]
    by_arc = [[each for each in working if each.mount.covers(arc)] for arc in ARCS]
    armed = [there for there in by_arc if there]
    there = armed[pick(len(armed))]
    places = sorted({each.place for each in there})
    place = places[pick(len(places))]
    return [each for each in there if each.place == place]
