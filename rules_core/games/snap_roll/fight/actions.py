"""The actions that someone can take now: attacking, flying, repairs and anything else."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.forms.fields import Choice, Whole
from rules_core.forms.form import Form
from rules_core.games.snap_roll.fight import attacks, crew_actions, tasks
from rules_core.games.snap_roll.fight.manoeuvres import drop_aim
from rules_core.games.snap_roll.fight.referee import Referee, Work
from rules_core.games.snap_roll.fight.state import pair
from rules_core.games.snap_roll.fight.talents import in_turns
from rules_core.games.snap_roll.fight.tasks import Task
from rules_core.games.snap_roll.fight.wording import standing, with_talents
from rules_core.games.snap_roll.forms.fields import titled
from rules_core.games.snap_roll.rules.checks import Cause, difficulty, hazard
from rules_core.games.snap_roll.rules.combat import causes, harm
from rules_core.games.snap_roll.rules.combat.craft import Effect
from rules_core.games.snap_roll.rules.combat.order import Moment, Who
from rules_core.games.snap_roll.rules.combat.turns import Turn
from rules_core.games.snap_roll.rules.crew import SKILLS, Skill
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.gunnery import is_nimble_enough
from rules_core.games.snap_roll.rules.limits import MOST_STAT
from rules_core.tables.rulebook import rule


class AnyCheck(Form):
    skill = Choice("Skill", "piloting", options=titled(SKILLS))
    purple = Whole("Difficulty dice (purple)", "2", high=MOST_STAT)


def in_turn(referee: Referee, turn: Turn) -> list[Answer[Work]]:
    if turn.acted:
        return []
    who = turn.who
    found = attacks.offered(referee, who)
    for id, ways in {
        "escape": _escapes(referee, who),
        "advantage": _advantages(referee, who),
        "revive": _revival(referee, who),
        "repair": _repairs(referee, who),
    }.items():
        found += tasks.offered(referee, who, id, list(ways))
    found += in_turns.actions(referee, who)
    if crew_actions.are_open_to(referee, who):
        found.append(Answer("crew", "Crew action", partial(crew_actions.choose, referee, who)))
    return [replace(each, value=partial(_as_action, referee, turn, each.value)) for each in found]


def _as_action(referee: Referee, turn: Turn, work: Work) -> None:
    referee.turn = turn._replace(acted=True)
    work()
    drop_aim(referee, turn.who)


def something_else(referee: Referee, turn: Turn) -> None:
    """What the rules leave to the gamemaster, who also says whether a check takes the action."""
    who, craft = turn.who, referee[turn.who.craft]
    ways: dict[str, tuple[str, Work]] = {}
    for it in referee.foreseen if craft.team == "pc" else ():
        ways[f"scene {it.name}"] = it.name, partial(_check, referee, who, it.skill, it.cause)
    ways["check"] = "Any other check", partial(_any_check, referee, who)
    if craft.works and craft.is_at_controls(who.seat):
        dice = hazard(craft.current_speed, craft.built.silhouette)
        task = Task("hazard", "Fly through a hazard", "piloting", dice, lambda _: "")
        ways["hazard"] = task.name, partial(tasks.attempt, referee, who, task)
    answers = [
        Answer(id, label, work, row="Without using this turn's action")
        for id, (label, work) in ways.items()
    ]
    if not turn.acted:
        if craft.works and craft.condition == "flying" and referee.foes(craft.team):
            fire = partial(attacks.with_another_weapon, referee, who)
            ways["weapon"] = "Attack with another weapon", fire
        answers += [
            Answer(
                f"action {id}",
                label,
                partial(_as_action, referee, turn, work),
                row="As this turn's action",
            )
            for id, (label, work) in ways.items()
        ]
    referee.choose(Question("something else", "Something else", answers, about=[craft.id]))()


def _any_check(referee: Referee, who: Who) -> None:
    submit = Answer("set", "Build the pool", None, style="submit")
    form = referee.asker.fill_in("any check", "Which check?", AnyCheck, submit=submit)
    _check(referee, who, form.skill, difficulty(form.purple))


def _check(referee: Referee, who: Who, skill: Skill, against: Cause) -> None:
    tasks.attempt(referee, who, Task("check", skill.capitalize(), skill, against, lambda _: ""))


def _advantages(referee: Referee, who: Who) -> Iterator[Task]:
    craft, cited = referee[who.craft], "snap-roll/gain-the-advantage"
    can_fly = craft.works and craft.is_at_controls(who.seat) and not craft.pilot_acted
    if not (can_fly and is_nimble_enough(cited, craft.built.silhouette, craft.rated_speed)):
        return

    def gain(foe: int, successes: int) -> str:
        held = Effect("advantage", Moment(referee.round + 1), on=foe)
        referee.put(referee[craft.id].losing("advantage", foe).gaining(held))
        referee.put(referee[foe].losing("advantage", craft.id))
        key = pair(craft.id, foe)
        referee.advantages[key] = referee.advantages.get(key, 0) + 1
        told = (
            f"It has the advantage over {referee[foe].name} until round {referee.round + 1} ends."
        )
        return told + in_turns.share_advantage(referee, who, held)

    for foe in referee.foes(craft.team):
        earlier = referee.advantages.get(pair(craft.id, foe.id), 0)
        yield Task(
            str(foe.id),
            rule(cited).name,
            "piloting",
            difficulty(
                causes.advantage_difficulty(craft, foe, earlier), "snap-roll/advantage-difficulty"
            ),
            partial(gain, foe.id),
            f"Over {foe.name}",
            foe.id,
            "advantage",
            pilot_only=True,
        )


def _escapes(referee: Referee, who: Who) -> Iterator[Task]:
    craft = referee[who.craft]

    def escape(hold: Effect, successes: int) -> str:
        now = referee[craft.id]
        referee.put(now._replace(effects=tuple(it for it in now.effects if it != hold)))
        return f"{craft.name} breaks free."

    for at, hold in enumerate(
        craft.effects if craft.works and craft.is_at_controls(who.seat) else ()
    ):
        purple, cited, label = hold.amount, "snap-roll/breaking-free", f"From Tractor {hold.amount}"
        if hold.kind == "ensnared":
            purple = rule("snap-roll/ensnare").numbers["difficulty"]
            cited, label = "snap-roll/ensnared-craft", "From the snare"
        if hold.kind in ("tractor", "ensnared"):
            yield Task(
                str(at),
                "Break free",
                "piloting",
                difficulty(purple, cited),
                partial(escape, hold),
                label,
            )


def _revival(referee: Referee, who: Who) -> Iterator[Task]:
    def revive(successes: int) -> str:
        craft = harm.revived(referee[who.craft])
        referee.put(craft)
        referee.say(rule("snap-roll/revival").text, "snap-roll/revival")
        return f"{craft.name} limps on, at {craft.hull_trauma} hull trauma and with no weapons."

    if referee[who.craft].condition == "adrift":
        purple = rule("snap-roll/revival").numbers["difficulty"]
        yield Task(
            "revive",
            "Revive the craft",
            "mechanics",
            difficulty(purple, "snap-roll/revival"),
            revive,
        )


def _repairs(referee: Referee, who: Who) -> Iterator[Task]:
    craft = referee[who.craft]
    if craft.minions:
        return
    name = rule("snap-roll/damage-control").name

    def strain(successes: int) -> str:
        after = harm.strain_mended(referee[craft.id], who.seat, successes, referee.rulings)
        referee.put(after)
        mended = craft.system_strain - after.system_strain
        helped = with_talents(craft.crew[who.seat].sheet.talents, "strain-repair")
        return (
            f"It mends {mended} system strain{helped}. {standing(after, referee.rulings)}".strip()
        )

    def hull(successes: int) -> str:
        return crew_actions.mend_hull(referee, who, harm.hull_points(successes))

    def critical(at: int, hit_name: str, successes: int) -> str:
        referee.put(harm.without_critical(referee[craft.id], at))
        return f"{hit_name.rstrip('!')} is mended."

    if craft.system_strain:
        yield Task(
            "strain", name, "mechanics", causes.strain_repair(craft), strain, "System strain"
        )
    if craft.hull_trauma and not craft.hull_mended:
        label = "Hull trauma (once a fight)"
        yield Task("hull", name, "mechanics", causes.hull_repair(craft), hull, label)
    for at, each in enumerate(craft.criticals):
        hit = CRITICAL_HITS.by_id.get(each.hit)
        if hit and (hard := hit.purple if each.is_old else hit.repair_difficulty) is not None:
            mend = partial(critical, at, hit.name)
            yield Task(
                str(at),
                name,
                "mechanics",
                difficulty(hard, "snap-roll/critical-repair"),
                mend,
                hit.name,
            )
