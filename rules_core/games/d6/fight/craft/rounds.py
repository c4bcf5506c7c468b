"""What the end of a round does to craft: tractor beams, frozen controls, and time running out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.craft.hits import hull_roll, resist, wreck
from rules_core.games.d6.fight.craft.moving import Flight
from rules_core.games.d6.fight.craft.stations import manned_by
from rules_core.games.d6.fight.craft.units import PILOT, Beam, Unit
from rules_core.games.d6.fight.places import distance
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.rules.craft.charts import TractorResult
from rules_core.games.d6.rules.craft.movement import slower
from rules_core.games.d6.rules.craft.shots import CraftShot
from rules_core.tables.rulebook import rule
from rules_core.text import counted


def end(referee: Referee) -> None:
    for id in [unit.id for unit in referee.fight.craft]:
        if not referee.craft(id).vessel.destroyed:
            _end_for(referee, referee.craft(id))
    for unit in referee.fight.craft:
        fresh = referee.put_craft(_in_a_new_round(unit))
        if fresh.vessel.destroyed and not unit.vessel.destroyed:
            referee.tell(f"{unit.name}'s time runs out, and it is destroyed.", "hurt", unit.id)
            wreck(referee, fresh)


def _end_for(referee: Referee, unit: Unit) -> None:
    if unit.beam:
        if unit.beam.since < referee.fight.round:
            _in_the_beam(referee, unit, unit.beam)
    elif unit.moved is None and (pace := unit.pace):
        if unit.vessel.frozen and not unit.spinning:
            referee.say(
                f"{unit.name}'s controls are frozen, so it holds its course.", "d6/frozen-controls"
            )
            Flight(referee, unit, manned_by(referee, unit, PILOT), pace).fly()
        else:
            now = slower(pace)
            referee.change_craft(unit, speed=now.id if now else "")
            does = f"slows down, to “{now.name}”" if now else "comes to a stop"
            referee.say(f"{unit.name} made no move, and {does}.", "d6/standing-still")


def _in_a_new_round(unit: Unit) -> Unit:
    return replace(
        unit,
        vessel=unit.vessel.next_round(),
        moved=None,
        spinning=max(0, unit.spinning - 1),
        slip=unit.next_slip,
        next_slip=0,
        dodge=None,
        dodge_scale=0,
    )


def _in_the_beam(referee: Referee, unit: Unit, beam: Beam) -> None:
    holder = referee.craft(beam.holder)
    gun = holder.craft.weapons[beam.gun]
    shot = CraftShot(
        target=unit.vessel,
        scale=holder.craft.scale_of(gun),
        damage=gun.damage,
        kind="tractor",
        ionized=holder.vessel.ionized,
    )
    units = rule("d6/tractor-beams").numbers["units"]

    def odds() -> str:
        held = shot.harms(shot.results(hull_roll(shot, None).left, referee.wild))
        return f"It breaks free {~held} of the time, but may damage its drive."

    answers: list[Answer[Callable[[], None]]] = [
        Answer("resist", "Resist", partial(_resist, referee, unit, holder, shot), odds),
        Answer(
            "give-in",
            "Give in",
            partial(_draw_in, referee, unit, holder, units),
            f"It is drawn in {counted(units, 'unit')}.",
        ),
        Answer("release", "The beam lets go", partial(_free, referee, unit), style="minor"),
    ]
    title = f"{holder.name} holds {unit.name} in a tractor beam"
    referee.choose(Question(f"held:{unit.id}", title, answers, about=[unit.id]))()


def _free(referee: Referee, unit: Unit) -> None:
    referee.change_craft(unit, beam=None, speed="")
    referee.tell(f"{unit.name} is free of the tractor beam.", "escapes", unit.id)


def _draw_in(referee: Referee, unit: Unit, holder: Unit, units: int) -> None:
    gap = distance(referee.fight, unit, holder)
    drawn = units if gap is None else min(units, gap)
    if gap is not None:
        towards = 1 if unit.offset + holder.offset < 0 else -1
        referee.change_craft(unit, offset=unit.offset + towards * drawn)
    referee.tell(
        f"{unit.name} is drawn in {counted(drawn, 'unit')}." if drawn else f"{unit.name} is held.",
        "drawn-in",
        unit.id,
    )


def _resist(referee: Referee, unit: Unit, holder: Unit, shot: CraftShot) -> None:
    pull = None
    if (dice := shot.damage_roll.dice) is not None:
        dealt = referee.roll(f"The pull of {holder.name}'s tractor beam", dice, "d6/tractor-beams")
        pull = resist(referee, unit, shot, dealt, None).row
    if not isinstance(pull, TractorResult):
        _free(referee, unit)
        return
    _draw_in(referee, unit, holder, pull.units)
    if pull.moves <= unit.vessel.moves_strained:
        return
    unit = referee.change_craft(unit, vessel=replace(unit.vessel, moves_strained=pull.moves))
    referee.say(
        "Moves lost to a beam don't add up: only the worst loss counts.",
        "d6/resisting-a-beam",
        "d6/lost-moves",
    )
    referee.tell(f"It has lost {counted(unit.vessel.all_moves_lost, 'Move')}.", "hurt", unit.id)
    if unit.vessel.destroyed:
        referee.tell("That destroys it.")
        wreck(referee, unit)
