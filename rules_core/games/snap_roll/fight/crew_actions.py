"""The crew actions that someone can take now, and what each does when it succeeds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules_core.fights.questions import Answer, Question, text_of
from rules_core.games.snap_roll.fight import tasks
from rules_core.games.snap_roll.fight.referee import Referee, Work
from rules_core.games.snap_roll.fight.talents import paying
from rules_core.games.snap_roll.fight.tasks import Task
from rules_core.games.snap_roll.fight.wording import (
    cant_strain,
    carried_in_words,
    weapon_name,
    with_talents,
)
from rules_core.games.snap_roll.forms.wording import gun_figures
from rules_core.games.snap_roll.rules.checks import Extras, difficulty
from rules_core.games.snap_roll.rules.combat import harm
from rules_core.games.snap_roll.rules.combat.causes import Carried
from rules_core.games.snap_roll.rules.combat.craft import Effect
from rules_core.games.snap_roll.rules.combat.order import Who
from rules_core.games.snap_roll.rules.combat.turns import has_room
from rules_core.games.snap_roll.rules.crew import CREW_ACTIONS, CrewAction
from rules_core.games.snap_roll.rules.dice import named_dice
from rules_core.games.snap_roll.rules.frames import Zone
from rules_core.games.snap_roll.rules.odds import chance_of_success
from rules_core.text import counted, listed


class Use(NamedTuple):
    """One thing that an action can be done to."""

    succeed: Callable[[int], str]
    id: str = ""
    label: str = ""
    target: int | None = None


def are_open_to(referee: Referee, who: Who) -> bool:
    uses = (use for action in CREW_ACTIONS for use in _Crewing(referee, who, action).uses())
    return not referee[who.craft].minions and any(uses)


def choose(referee: Referee, who: Who) -> None:
    """Asks for a crew action. Each uses whichever of its skills gives the better odds."""
    answers = []
    for action in CREW_ACTIONS:
        ways = [_task(referee, who, action, use) for use in _Crewing(referee, who, action).uses()]
        offers = tasks.offered(referee, who, action.id, ways)
        answers += [replace(it, detail=partial(_detail, it, action)) for it in offers]
    craft = referee[who.craft]
    left_off = [
        action.name
        for action in CREW_ACTIONS
        if action.id == "boost-shields" and craft.works and not craft.machine.undefended
        if not craft.may_take_strain(action.numbers["system_strain"])
    ]
    title, note = "Which crew action?", cant_strain(craft, left_off)
    referee.choose(Question("crew action", title, answers, note, about=[craft.id]))()


def _detail(answer: Answer[Work], action: CrewAction) -> str:
    return f"{text_of(answer.detail)}. {action.effect}"


def _task(referee: Referee, who: Who, action: CrewAction, use: Use) -> Task:
    cited = "snap-roll/crew-actions"
    ways = [
        Task(
            use.id,
            action.name,
            skill,
            difficulty(purple, cited),
            use.succeed,
            use.label,
            use.target,
            action.id,
        )
        for skill, purple in action.checks.items()
    ]
    if not ways[1:]:
        return ways[0]
    return max(ways, key=lambda task: chance_of_success(task.check(referee, who).pool).value)


def mend_hull(referee: Referee, who: Who, amount: int) -> str:
    before = referee[who.craft]
    referee.put(harm.hull_mended(before, who.seat, amount))
    referee.say("That is the craft's one hull repair for this fight.", "snap-roll/one-hull-repair")
    helped = with_talents(referee.hand(who).sheet.talents, "hull-repair")
    return f"It mends {before.hull_trauma - referee[who.craft].hull_trauma} hull trauma{helped}."


def jamming(referee: Referee, who: Who, successes: int) -> Effect:
    action = CREW_ACTIONS["jamming"]
    purple = action.numbers["difficulty"] + action.bonus(successes)
    return Effect("jammed", referee.next_turn_starts(who), purple)


class _Crewing:
    def __init__(self, referee: Referee, who: Who, action: CrewAction) -> None:
        self.referee, self.who, self.action, self.numbers = referee, who, action, action.numbers
        self.craft = referee[who.craft]

    def uses(self) -> list[Use]:
        """What the action can be done to. There is nothing where it would have no effect."""
        craft = self.craft
        match self.action.id:
            case "manual-repairs":
                return [Use(self._repair)] if craft.hull_trauma and not craft.hull_mended else []
            case "scan":
                return self._on_each_foe(self._scan)
            case _ if not craft.works:
                return []
            case "plot-course":
                return [Use(self._plot)] if self.referee.terrain else []
            case "copilot":
                return [Use(self._assist)] if craft.pilot_seat not in (None, self.who.seat) else []
            case "jamming":
                return self._on_each_foe(self._jam)
            case "boost-shields":
                if craft.machine.undefended or not craft.may_take_strain(
                    self.numbers["system_strain"]
                ):
                    return []
                zones = (
                    z for z in craft.frame.zones if has_room(craft, z, self.numbers["defence"])
                )
                return [Use(partial(self._boost, z), z, z.capitalize()) for z in zones]
            case "fire-discipline":
                return [Use(self._direct)] if craft.weapons else []
            case "slice":
                return self._on_each_foe(self._slice)
            case "spoofing":
                return [Use(self._spoof)]
        return [Use(lambda _: self.action.effect)]

    def _on_each_foe(self, succeed: Callable[[int, int], str]) -> list[Use]:
        foes = self.referee.foes(self.craft.team)
        return [Use(partial(succeed, it.id), str(it.id), it.name, it.id) for it in foes]

    def _carry(self, dice: Carried) -> str:
        self.referee.carry(dice)
        return f"That puts {carried_in_words(dice, self.referee.craft)}."

    def _waiting(self) -> Carried:
        return Carried(self.action.name, self.craft.team, skills=("piloting",), craft=self.craft.id)

    def _plot(self, successes: int) -> str:
        return self._carry(self._waiting()._replace(clears_terrain=successes))

    def _assist(self, successes: int) -> str:
        extras = Extras(difficulty_downgrades=successes)
        return self._carry(self._waiting()._replace(extras=extras, seat=self.craft.pilot_seat))

    def _direct(self, successes: int) -> str:
        extras, times = Extras(boost=self.numbers["boost"]), 1 + self.action.bonus(successes)
        return self._carry(
            self._waiting()._replace(extras=extras, skills=("gunnery",), times=times)
        )

    def _repair(self, successes: int) -> str:
        amount = self.numbers["mends"] + self.action.bonus(successes)
        return mend_hull(self.referee, self.who, amount)

    def _jam(self, id: int, successes: int) -> str:
        effect = jamming(self.referee, self.who, successes)
        self.referee.affect(id, effect)
        name, dice = self.referee[id].name, named_dice(effect.amount, "difficulty")
        return f"To use its comms, {name} needs a Computers check against {dice}."

    def _boost(self, zone: Zone, successes: int) -> str:
        referee = self.referee
        strain = self.numbers["system_strain"]
        points = self.numbers["defence"]
        effect = Effect("shields", referee.next_turn_starts(self.who, successes), points, zone=zone)
        boosted = harm.harmed(referee[self.craft.id], 0, strain).gaining(effect)
        referee.put(paying.bear(referee, boosted, strain))
        lasts = counted(successes, "round")
        return f"For {strain} system strain, its {zone} defence rises by {points} for {lasts}."

    def _scan(self, id: int, successes: int) -> str:
        foe = self.referee[id]
        for at, armed in enumerate(foe.weapons):
            self.referee.say(f"It carries {weapon_name(foe, at)}: {gun_figures(armed.gun)}.")
        weapons = listed(dict.fromkeys(armed.gun.name.lower() for armed in foe.weapons))
        return (
            f"{foe.name} has a hull threshold of {foe.frame.hull_threshold}, a system strain "
            f"threshold of {foe.frame.strain_threshold}, and {weapons or 'no weapons'}."
        )

    def _slice(self, id: int, successes: int) -> str:
        referee, foe, points = self.referee, self.referee[id], self.numbers["defence"]
        frame = foe.machine
        zones = [
            Answer(z, z.capitalize(), z, f"Defence {frame.defence(z)}")
            for z in frame.zones
            if frame.defence(z)
        ]
        if not zones:
            return f"{foe.name} has no defence to lose."
        zone = referee.pick(
            Question("slice zone", "Which zone's defence drops?", zones, about=[id])
        )
        ends = referee.next_turn_starts(self.who, successes)
        referee.affect(id, Effect("shields", ends, -points, zone=zone))
        return f"{foe.name} loses {points} {zone} defence for {counted(successes, 'round')}."

    def _spoof(self, successes: int) -> str:
        upgrades = self.numbers["upgrades"]
        ends = self.referee.next_turn_starts(self.who)
        self.referee.affect(self.craft.id, Effect("spoofing", ends, upgrades))
        return (
            f"Guided attacks on {self.craft.name} take {counted(upgrades, 'difficulty upgrade')}."
        )
