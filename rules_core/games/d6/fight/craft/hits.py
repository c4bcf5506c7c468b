"""From a damage total to the craft's new state, and to what becomes of those aboard."""

from collections.abc import Sequence

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.craft.stations import aboard, guns_for
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.fight.harm import inflict, suffer
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.fighter import KILLED, Fighter
from rules_core.games.d6.rules.combat.harm import Damage
from rules_core.games.d6.rules.craft.charts import CRAFT_DAMAGE, DESTROYED, chart_odds
from rules_core.games.d6.rules.craft.guns import Arc
from rules_core.games.d6.rules.craft.shields import NO_DICE
from rules_core.games.d6.rules.craft.shots import CraftShot
from rules_core.games.d6.rules.craft.wrecking import Aftermath, read_margin
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.scale import Scale
from rules_core.probability import Distribution

HARM_VERBS = {"ion": "ionize", "tractor": "hold"}
_MOST_NAMED = 4


def hull_roll(shot: CraftShot, arc: Arc | None) -> Roll:
    vessel = shot.target
    shields = vessel.raised.get(arc, NO_DICE) if arc else NO_DICE
    return shot.resisting(vessel.craft.hull_in(arc), shields)


def resist(referee: Referee, unit: Unit, shot: CraftShot, dealt: int, arc: Arc | None) -> Aftermath:
    """The hull's roll, made as the craft's side rolls, and what the margin does."""
    roll, purpose = hull_roll(shot, arc), f"for {unit.name} to resist {dealt} damage"

    def outlook(rolled: Distribution) -> str:
        harm = shot.harms(chart_odds(shot.kind, referee.totals(dealt), rolled))
        what = "light damage or worse" if shot.does_damage else "harm"
        return f"keeps {unit.name} from {what} {~harm} of the time"

    if not roll.dice:
        total = max(0, roll.left.pips)
        referee.say(
            f"{unit.name} has no dice to roll, and resists with {total}.",
            "d6/resisting-without-dice",
        )
    elif crew := aboard(referee, unit):
        request = RollRequest(
            "hull", crew[0], purpose, lambda _: roll, outlook, force="barred", takes_points=False
        )
        total = make(referee, request) or 0
    else:
        total = referee.roll(f"{unit.name} resists with {roll.working}", roll.dice)
    return read_margin(shot, dealt - total, referee, arc)


def settle(referee: Referee, unit: Unit, aftermath: Aftermath) -> None:
    """Puts the result into the fight, and tells what became of the craft and its crew."""
    before = referee.craft(unit.id).vessel
    unit = referee.change_craft(unit, vessel=aftermath.vessel)
    if not aftermath.row:
        referee.tell(f"{unit.name} is unharmed.", "unhurt", unit.id)
    elif unit.vessel.destroyed or unit.vessel.level not in ("", before.level):
        referee.tell(f"{unit.name} is {aftermath.told}.", "hurt", unit.id)
    else:
        referee.tell(f"The effect on {unit.name}: {aftermath.told}.", "hurt", unit.id)
    if unit.vessel.destroyed:
        wreck(referee, unit)
    elif aftermath.aboard:
        wrecked = set(aftermath.wrecked_guns)
        gunners = [post.who for post in unit.posts if wrecked & set(guns_for(unit, post))]
        if gunners:
            referee.say("Whoever was at a wrecked weapon takes damage.", "d6/hurt-gunners")
        for id in gunners:
            _hurt(referee, referee.find(id), aftermath.aboard)
        others = [who for who in aboard(referee, unit) if who.id not in gunners]
        _expose(referee, unit, others, aftermath.aboard)


def collide(referee: Referee, unit: Unit, damage: Code | None, scale: Scale) -> None:
    """Deals a collision's damage to one craft. `scale` is that of whatever it meets."""
    unit = referee.craft(unit.id)
    if damage is None or unit.vessel.destroyed:
        referee.say(f"The knock is too light to harm {unit.name}.", "d6/collision-scale")
        referee.tell(f"{unit.name} is unharmed.", "unhurt", unit.id)
        return
    shot = CraftShot(target=unit.vessel, scale=scale, damage=damage)
    roll = shot.damaging(Roll(f"Collision damage to {unit.name}, from", damage))
    dealt = referee.roll(roll.working, roll.left, "d6/collisions", "d6/collision-scale")
    settle(referee, unit, resist(referee, unit, shot, dealt, None))


def wreck(referee: Referee, unit: Unit) -> None:
    """What a craft's destruction does to those aboard."""
    crew = [who for who in aboard(referee, unit) if who.injury != KILLED]
    if unit.craft.in_space and crew:
        referee.say("A starship's crew die with it.", "d6/those-aboard")
        for who in crew:
            inflict(referee, who, KILLED)
    elif damage := CRAFT_DAMAGE[DESTROYED].aboard:
        _expose(referee, unit, crew, damage)


def _hurt(referee: Referee, who: Fighter, damage: Code) -> None:
    if referee.now(who).injury != KILLED:
        dealt = referee.roll(f"Damage to {who.name}", damage, "d6/those-aboard")
        suffer(referee, who, dealt, Damage())


def _expose(referee: Referee, unit: Unit, crew: Sequence[Fighter], damage: Code) -> None:
    if not (crew := [who for who in crew if who.injury != KILLED]):
        return
    each = crew[:_MOST_NAMED] if crew[1:] else ()
    answers: list[Answer[Sequence[Fighter]]] = [
        Answer("nobody", "Nobody", ()),
        Answer("all", "Everyone aboard" if each else crew[0].name, crew),
        *(Answer(str(who.id), f"Only {who.name}", [who], style="minor") for who in each),
    ]
    question = Question(
        f"exposed:{unit.id}",
        f"Who aboard {unit.name} is caught by the damage?",
        answers,
        f"The gamemaster decides. Each of them takes {damage} damage.",
        rules=["d6/those-aboard"],
        about=[unit.id],
    )
    for who in referee.choose(question):
        _hurt(referee, who, damage)
