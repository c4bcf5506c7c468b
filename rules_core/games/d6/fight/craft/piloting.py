"""What a turn offers a pilot: a move at each legal speed, a ram, and a change of course."""

from collections.abc import Iterator
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.forms.fields import Choice, Number, Whole, one_of
from rules_core.forms.form import Form
from rules_core.games.d6.fight.acting import GOES_ON, Action, Outcome
from rules_core.games.d6.fight.craft.moving import Flight
from rules_core.games.d6.fight.craft.units import Course, Unit
from rules_core.games.d6.fight.places import enemy_craft
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.forms.combat_fields import LARGEST_MODIFIER
from rules_core.games.d6.forms.craft_fields import FURTHEST, require_in_band, terrain_options
from rules_core.games.d6.rules.codes import LARGEST_TOTAL
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.guns import Arc
from rules_core.games.d6.rules.craft.movement import Speed, speeds_after

FACINGS: dict[Arc, str] = {
    "front": "Ahead (closing in)",
    "back": "Behind (fleeing)",
    "left": "To the left (circling)",
    "right": "To the right (circling)",
}


_EXACT = "Exact distance and difficulty"


class CourseForm(Form):
    facing = Choice("The enemy is", "front", options=one_of(FACINGS))
    terrain = Choice("Terrain, for everyone", "very-easy", options=terrain_options)
    stunt = Whole("Difficulty added by a stunt", "0", high=LARGEST_MODIFIER)
    at_most = Number(
        "Move no further than",
        high=FURTHEST,
        example="5",
        hint="In metres, or in space units.",
        fold=_EXACT,
    ).optional()
    number = Whole(
        "Exact difficulty of the terrain", low=1, high=LARGEST_TOTAL, fold=_EXACT
    ).optional()

    def check(self) -> None:
        require_in_band(self.terrain, self.number, "number")


def _speeds(unit: Unit, pilot: Fighter) -> list[Speed]:
    if unit.moved is not None or unit.spinning or unit.beam or unit.vessel.frozen:
        return []
    within_reach = speeds_after(unit.pace, unit.craft.type)
    return [
        speed
        for speed in unit.vessel.speeds
        if speed in within_reach and not (speed.alone and pilot.taken)
    ]


def actions(referee: Referee, unit: Unit, pilot: Fighter) -> Iterator[Action]:
    speeds = _speeds(unit, pilot)
    for speed in speeds:
        flight = Flight(referee, unit, pilot, speed)
        label = f"{speed.name} (moves {unit.craft.distance(flight.distance())})"
        do = partial(_move, flight)
        yield Action(f"move-{speed.id}", label, do, flight.detail, likely=True, together=True)
    if speeds:
        yield Action("course", "Turn, stunt or terrain…", partial(_set_course, unit))
    rams = (
        Flight(referee, unit, pilot, speed, target)
        for target in (enemy_craft(referee.fight, unit.side) if unit.facing == "front" else ())
        for speed in speeds
        if not speed.alone
    )
    if in_reach := [each for each in rams if each.can_reach]:
        yield Action("ram", "Ram…", partial(_ram, in_reach))


def _move(flight: Flight, referee: Referee, who: Fighter) -> Outcome:
    flight.fly()
    return None if flight.move.actions else GOES_ON


def _ram(flights: list[Flight], referee: Referee, who: Fighter) -> None:
    answers = [
        Answer(
            f"{each.rammed.id}-{each.speed.id}",
            f"Ram {each.rammed.name} ({each.speed.name.lower()})",
            each,
            each.detail,
        )
        for each in flights
        if each.rammed
    ]
    note = "The move and the ram are two actions."
    question = Question(
        f"rams:{who.id}", "Ram what, and how fast?", answers, note, rules=["d6/ramming"]
    )
    referee.choose(question).fly()


def _set_course(unit: Unit, referee: Referee, who: Fighter) -> Outcome:
    fight = referee.fight
    values = {"facing": unit.facing, "terrain": fight.ground.id, "number": fight.terrain_number}
    texts = {key: str(value or "") for key, value in (values | unit.course._asdict()).items()}
    form = referee.asker.fill_in(
        f"course:{unit.id}", f"{unit.name}'s next move", CourseForm, texts=texts
    )
    referee.change_fight(terrain=form.terrain.id, terrain_number=form.number)
    referee.change_craft(unit, facing=form.facing, course=Course(form.stunt, form.at_most))
    if form.facing != unit.facing:
        referee.say(f"{unit.name} turns to have the enemy in its {form.facing} arc.", "d6/facing")
    return GOES_ON
