"""Taking a hold, and getting out of one or out of a net."""

from collections.abc import Callable, Iterator
from functools import partial

from rules_core.games.d6.fight.acting import GOES_ON, Action, Outcome, an_action
from rules_core.games.d6.fight.attacks import attempt
from rules_core.games.d6.fight.reach import possible
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import RollRequest, make, succeeds
from rules_core.games.d6.fight.targeting import choose_attack, touchable
from rules_core.games.d6.rules.combat.attacks import FighterAttack, Setup
from rules_core.games.d6.rules.combat.dice import best_roll
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.holds import escape_lead
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.skills import MARTIAL_ARTS
from rules_core.probability import Distribution

_AN_ARM = Setup(location="arm")


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    if who.entangled:
        detail = partial(_odds, referee, _slipping(who), referee.totals(who.entangled), 0)
        yield Action("get-loose", "Get loose", _get_loose, detail, likely=True)
    elif who.held_by:
        detail = partial(escape_odds, referee, who, _struggling(who))
        yield Action("escape", "Escape the hold", partial(escape, _struggling), detail, likely=True)
    elif any(each.held_by == who.id for each in referee.fight.fighters):
        yield Action("let-go", "Let go", _let_go, "takes no action")
    elif touchable(referee, who):
        yield Action("grab", "Grab and hold…", _grab)


def _struggling(who: Fighter) -> Roll:
    return best_roll(who, "strength", "lifting")


def _slipping(who: Fighter) -> Roll:
    return best_roll(who, "strength", "lifting", "dexterity", "acrobatics")


def _grip(held: Fighter, holder: Fighter) -> Roll:
    skills = [MARTIAL_ARTS] if held.martial_hold else []
    return best_roll(holder, "strength", "lifting", *skills, is_action=False)


def _lead(held: Fighter) -> int:
    return escape_lead("martial-arts" if held.martial_hold else "hold")


def _odds(referee: Referee, own: Roll, against: Distribution, lead: int) -> str:
    if not own.dice:
        return str(own)
    return f"{referee.totals(own.dice).beats(against, lead).percent(0)} with {own}"


def escape_odds(referee: Referee, who: Fighter, own: Roll) -> str:
    grip = _grip(who, referee.find(who.held_by)).dice or 0
    return _odds(referee, own, referee.totals(grip), _lead(who))


def take_hold(referee: Referee, holder: Fighter, held: Fighter, *, martial: bool) -> None:
    referee.change(referee.spoil_aim(held), held_by=holder.id, martial_hold=martial)
    if referee.now(holder).held_by == held.id:
        referee.change(holder, held_by=0, martial_hold=False)
    referee.say(f"{held.name} can now only try to get free.", "d6/being-held")
    referee.tell(f"{holder.name} holds {held.name}.", "holds", holder.id, held.id)


def _grab(referee: Referee, who: Fighter) -> None:
    with an_action(referee, who) as ready:
        grab_at = partial(FighterAttack.of, ready, "", setup=_AN_ARM)
        grabs = possible(referee.fight, grab_at, touchable(referee, ready))
        note = "A grab is a called shot at an arm, and does no damage."
        attack = choose_attack(referee, ready, f"Whom does {who.name} grab?", grabs, note)
        hit, _ = attempt(referee, attack, f"{who.name} fails to grab {attack.target.name}")
    if hit.lands:
        take_hold(referee, who, attack.target, martial=False)


def _let_go(referee: Referee, who: Fighter) -> Outcome:
    for held in referee.fight.fighters:
        if held.held_by == who.id:
            referee.change(held, held_by=0, martial_hold=False)
            referee.say(f"{who.name} lets {held.name} go.")
    return GOES_ON


def _get_loose(referee: Referee, who: Fighter) -> None:
    needed = who.entangled
    with an_action(referee, who):
        is_made = succeeds(referee, "get-loose", who, "to get loose", _slipping, needed)
    referee.say(f"Getting loose needs a roll of {needed}.", "d6/entangle")
    if not is_made:
        referee.tell(f"{who.name} is still entangled.", "fails", who.id)
        return
    referee.change(who, entangled=0)
    referee.tell(f"{who.name} gets loose.", "escapes", who.id)


def escape(roll: Callable[[Fighter], Roll], referee: Referee, who: Fighter) -> None:
    holder, lead = referee.find(who.held_by), _lead(who)

    def holds(rolled: Distribution) -> str:
        struggle = referee.totals(roll(who).dice or 0)
        return f"keeps hold {~struggle.beats(rolled, lead)} of the time"

    with an_action(referee, who):
        grip = make(
            referee, RollRequest("hold", holder, "to keep hold", partial(_grip, who), holds)
        )
        needed = (grip or 0) + lead
        is_made = succeeds(referee, "escape", who, "to escape", roll, needed)
    referee.say(f"Escaping needs a roll of {needed}.", "d6/keeping-a-hold" if lead else "d6/escape")
    if not is_made:
        referee.tell(f"{holder.name} keeps hold of {who.name}.", "fails", who.id)
        return
    referee.change(who, held_by=0, martial_hold=False)
    referee.tell(f"{who.name} escapes from {holder.name}.", "escapes", who.id)
