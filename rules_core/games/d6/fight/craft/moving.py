"""One craft's move: the roll, the ground that it gains, and a slip, a spin or a crash."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.acting import an_action
from rules_core.games.d6.fight.craft.evading import Evasion, Incoming
from rules_core.games.d6.fight.craft.hits import collide
from rules_core.games.d6.fight.craft.stations import begin_action, piloting_roll
from rules_core.games.d6.fight.craft.units import Course, Unit
from rules_core.games.d6.fight.places import distance, offset_after
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make
from rules_core.games.d6.fight.wording import where
from rules_core.games.d6.rules.combat.actions import ready_to_act
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.craft.collisions import (
    ANGLES,
    Angle,
    angle_in,
    crash_damage,
    ram_chance,
    ram_damage,
    ram_needs,
    with_nothing_to_hit,
)
from rules_core.games.d6.rules.craft.movement import (
    Mishap,
    Movement,
    Speed,
    crash_chance,
    spin_chance,
)
from rules_core.games.d6.rules.reactions import Mode
from rules_core.games.d6.rules.scale import SCALES, Scale
from rules_core.probability import Chance, Distribution


@dataclass(frozen=True)
class Flight:
    referee: Referee
    unit: Unit
    pilot: Fighter | None
    speed: Speed
    rammed: Unit | None = None

    @cached_property
    def move(self) -> Movement:
        fight, craft = self.referee.fight, self.unit.craft
        return Movement(
            mover=craft.type,
            rate=craft.move,
            terrain=fight.ground,
            speed=self.speed,
            number=fight.terrain_number,
            stunt=self.unit.course.stunt,
            rams=self.rammed is not None,
        )

    def distance(self, mishap: Mishap | None = None) -> float:
        """A pilot may hold back, but by no more than half."""
        covered, at_most = self.move.distance(mishap), self.unit.course.at_most
        half = self.speed.covers(self.move.rate, self.move.mover, 0.5)
        return covered if at_most is None else min(covered, max(half, at_most))

    @property
    def can_reach(self) -> bool:
        """Whether the move goes as far as what it rams."""
        gap = distance(self.referee.fight, self.unit, self.rammed) if self.rammed else None
        return (gap or 0) <= self.distance()

    def _ready(self, pilot: Fighter) -> Fighter:
        """The pilot with this move's actions declared."""
        free = replace(pilot, declared=0) if self.speed.alone else pilot
        return ready_to_act(free, self.move.actions)

    def _totals(self) -> Distribution:
        dice = self.pilot and piloting_roll(self.unit, self._ready(self.pilot)).dice
        return self.referee.totals(dice or 0)

    def _chances(self, rolled: Distribution) -> list[str]:
        """The chances that it does what is meant, that it spins, and that it crashes."""
        odds = self.move.odds(rolled)
        made = self._rams("none", rolled, rolled) if self.rammed else odds[0][1]
        return [each.percent(0) for each in (made, spin_chance(odds), crash_chance(odds))]

    def _outlook(self, rolled: Distribution) -> str:
        made, spin, crash = self._chances(rolled)
        verb = "hits" if self.rammed else "succeeds"
        return f"{verb} {made} of the time, spins {spin}, and crashes {crash}"

    def _rams(
        self, new_dodge: Mode, dodge: Distribution, rolled: Distribution | None = None
    ) -> Chance:
        standing = self.rammed and self.referee.craft(self.rammed.id).dodge
        if new_dodge == "none":
            new_dodge = standing.mode if standing else "none"
            dodge = self.referee.totals(standing.total if standing else 0)
        return ram_chance(self.move, rolled or self._totals(), dodge, new_dodge)

    def detail(self) -> str:
        if self.move.needed is None:
            return "Needs no roll." if self.move.actions else "Needs no roll, and no action."
        made, spin, crash = self._chances(self._totals())
        verb = "hit" if self.rammed else "succeed"
        alone = " It takes the whole round." if self.speed.alone else ""
        return f"{made} to {verb}, {spin} to spin, {crash} to crash.{alone}"

    def fly(self) -> None:
        referee, move = self.referee, self.move
        total = None
        if self.pilot and move.actions:
            pilot = referee.change(self.pilot, declared=self._ready(self.pilot).declared)
            begin_action(referee, self.unit)
            with an_action(referee, pilot):
                total = self._roll(pilot)
            if self.rammed:
                referee.change(pilot, taken=referee.now(pilot).taken + 1)
            if self.speed.alone:
                referee.change(pilot, occupied="all-out")
        mishap = move.mishap(total)
        if mishap and move.needed is not None:
            text = f"The roll fails by {move.needed - (total or 0)}. {mishap.effect}"
            referee.say(text, "d6/failed-move", "d6/move-without-dice" if total is None else "")
        self._cover_ground(mishap)
        if mishap:
            self._after(mishap)
        if self.rammed:
            self._ram(referee.craft(self.rammed.id), total or 0)

    def _roll(self, pilot: Fighter) -> int | None:
        referee, move = self.referee, self.move
        if not move.base or move.needed is None:
            return None
        stunt = f", and the stunt raises that to {move.needed}" if move.stunt else ""
        terrain = f"The move ({self.speed.name.lower()}) through {move.terrain.difficulty} terrain"
        referee.say(f"{terrain} needs a roll of {move.base.in_words}{stunt}.", "d6/four-speeds")
        needs, purpose = move.needed, f"to move {self.unit.name}"
        if self.rammed:
            incoming = Incoming(
                pilot, f"{self.unit.name} tries to ram {self.rammed.name}", self._rams
            )
            Evasion(referee, self.rammed, incoming).play()
            needs = self._ram_needs(referee.craft(self.rammed.id))
            purpose = f"to ram {self.rammed.name}"
        return make(
            referee,
            RollRequest(
                "move", pilot, purpose, partial(piloting_roll, self.unit), self._outlook, needs
            ),
        )

    def _cover_ground(self, mishap: Mishap | None) -> None:
        referee, covered = self.referee, self.distance(mishap)
        unit = referee.change_craft(
            self.unit,
            offset=float(offset_after(referee.fight, self.unit, covered)),
            moved=float(covered),
            speed=self.speed.id,
            course=Course(),
        )
        gap = where(referee.fight, unit)
        text = (
            f"{unit.name} moves "
            f"{unit.craft.distance(covered)}{f', and is now {gap}' if gap else ''}."
        )
        referee.say(text, "d6/chases")
        referee.tell(text, "moves", unit.id)

    def _after(self, mishap: Mishap) -> None:
        referee, unit = self.referee, self.unit
        if mishap.collision is not None:
            if (struck := self._what_it_hits(mishap)) is not None:
                referee.tell("It crashes.", "crashes", unit.id)
                self._crash(mishap, *struck)
                return
            mishap = with_nothing_to_hit(self.move, mishap)
            referee.say("There is nothing to hit.", "d6/nothing-to-hit")
        if mishap.collision is not None:
            referee.tell("It flips over.", "crashes", unit.id)
            self._crash(mishap, unit.craft.size, None)
            return
        referee.change_craft(
            unit,
            slip=unit.slip + mishap.penalty,
            next_slip=mishap.next_penalty,
            spinning=mishap.spins,
        )
        if mishap.spins:
            referee.say(f"{unit.name} spins.", "d6/spinning")
            referee.tell("It spins out of control.", "spins", unit.id)
        else:
            text = f"It slips, which costs its pilot {mishap.penalty}D for the rest of the round."
            referee.tell(text, "slips", unit.id)

    def _what_it_hits(self, mishap: Mishap) -> tuple[Scale, Unit | None] | None:
        referee, unit = self.referee, self.unit
        flips = with_nothing_to_hit(self.move, mishap).collision is not None
        damage = f"{crash_damage(self.move, mishap) or 'No'} damage."
        others = (
            each for each in referee.fight.craft if each.id != unit.id and not each.vessel.destroyed
        )
        answers: list[Answer[tuple[Scale, Unit | None] | None]] = [
            Answer("obstacle", "An obstacle", (unit.craft.size, None), damage),
            Answer("nothing", "Nothing", None, f"It flips. {damage}" if flips else "It spins."),
            *(
                Answer(
                    str(each.id),
                    each.name,
                    (each.craft.size, each),
                    style="minor",
                    row="Another craft",
                )
                for each in others
            ),
            *(
                Answer(
                    row.id,
                    row.short_name,
                    (row, None),
                    style="minor",
                    row="Something of another scale",
                )
                for row in SCALES
                if row != unit.craft.size
            ),
        ]
        title = f"{unit.name} is crashing. What does it hit?"
        return referee.choose(Question(f"hits:{unit.id}", title, answers, about=[unit.id]))

    def _crash(self, mishap: Mishap, scale: Scale, other: Unit | None) -> None:
        referee, angle = self.referee, None
        if other:
            answers: list[Answer[Angle]] = [
                Answer(
                    row.id, row.name, row, f"{crash_damage(self.move, mishap, row) or 'No'} damage."
                )
                for row in ANGLES
            ]
            angle = referee.choose(
                Question(f"angle:{self.unit.id}", "At what angle do they collide?", answers)
            )
        damage = crash_damage(self.move, mishap, angle)
        collide(referee, self.unit, damage, scale)
        if other:
            collide(referee, other, damage, self.unit.craft.size)

    def _ram_needs(self, target: Unit) -> int:
        dodge = target.dodge
        return ram_needs(self.move, dodge.total, dodge.mode) if dodge else ram_needs(self.move)

    def _ram(self, target: Unit, total: int) -> None:
        referee, needed = self.referee, self._ram_needs(target)
        referee.say(
            f"The ram hits on a roll of {needed} or more.", "d6/ramming", "d6/rolling-a-ram"
        )
        if total < needed:
            referee.tell("The ram misses.", "misses", self.unit.id, target.id)
            return
        referee.tell("The ram hits.", "hits", self.unit.id, target.id)
        theirs, own = ram_damage(self.move, angle_in(target.facing))
        collide(referee, target, theirs, self.unit.craft.size)
        collide(referee, self.unit, own, target.craft.size)
