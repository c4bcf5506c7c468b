"""One attack, in the order of play: the reaction, the attack roll, and then any damage."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules_core.games.d6.fight.actions import an_action
from rules_core.games.d6.fight.ammunition import fire
from rules_core.games.d6.fight.blocks import blocked, blocks_against
from rules_core.games.d6.fight.bolts import turned_bolt
from rules_core.games.d6.fight.combatant import Combatant
from rules_core.games.d6.fight.harm import strike as strike_victim
from rules_core.games.d6.fight.reacting import Threat, react
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import Roll, make, reaching
from rules_core.games.d6.fight.state import Setup
from rules_core.games.d6.fight.strikes import Strike
from rules_core.games.d6.rules.attack_odds import any_hit
from rules_core.games.d6.rules.attack_rolls import Hit, judge_attack, roll_difficulty
from rules_core.games.d6.rules.attacks import Defence
from rules_core.probability import Chance, Distribution
from rules_core.text import counted


class Swing(NamedTuple):
    hit: Hit
    total: int | None
    news: str = ""
    """What else came of it, such as a bolt that was turned."""


def attack(referee: Referee, who: Combatant, key: str, target: Combatant, setup: Setup) -> str:
    """With the weapon of that key, as one action."""
    with an_action(referee, who) as ready:
        headline = resolve(referee, Strike.of(ready, key, referee.now(target), setup))
        fire(referee, who, key)
    return headline


def resolve(referee: Referee, strike: Strike) -> str:
    """Whoever calls this counts the action."""
    hit, _, news = attempt(referee, strike)
    attacker, target = strike.attacker, strike.target
    if not hit.lands:
        cover = ", and hits the cover" if hit.hits_cover else ""
        return f"{attacker.name} misses {target.name}{cover}. {news}".strip()
    if strike.weapon and strike.weapon.entangles:
        return _entangle(referee, strike)
    if strike.weapon and strike.weapon.ruling and target.suit:
        text = f"The attack does {strike.weapon.damage_type} damage."
        referee.say(text, f"d6/{strike.weapon.ruling}")
    blow = strike.blow(referee.rulings, hit.margin)
    harm = strike_victim(referee, attacker, strike.damage_pool, target, blow)
    return f"{attacker.name} hits. {harm}"


def attempt(referee: Referee, strike: Strike) -> Swing:
    """As far as whether it hits."""
    if strike.kind == "ranged" and strike.target.aimed:
        referee.change(strike.target, aimed=0)
        referee.say(f"Being shot at spoils {strike.target.name}'s aim.", "d6/aiming")
    offered = partial(blocks_against, referee, strike)
    block = react(referee, strike.target, _threat(referee, strike), offered)

    strike = strike.between(referee.now(strike.attacker), referee.now(strike.target))
    attack, name = strike.attack(referee.rulings), strike.attacker.name
    needed = roll_difficulty(attack, name, referee)
    if strike.least is not None and needed.number < strike.least:
        needed = needed._replace(number=strike.least)
        referee.say(
            f"The technique has its own difficulty, so it still needs {strike.least}.",
            "d6/one-martial-roll",
        )
    least = needed.number - attack.terms.attack_bonus
    purpose = f"to hit {strike.target.name}"
    roll = Roll(strike.attacker, purpose, strike.pool, reaching(least, "hits"), least)
    total = make(referee, roll)
    hit = judge_attack(attack, name, total, needed, referee)

    if block and (news := blocked(referee, strike, block, total if hit.lands else None)):
        return Swing(Hit(-1), total, news)
    if hit.backfires:
        return Swing(
            hit, total, f"The weapon injures {name}. Tap their name, and then “Take damage”."
        )
    if not hit.lands and (bolt := turned_bolt(referee, strike)):
        with an_action(referee, bolt.attacker, is_turn=False):
            return Swing(hit, total, f"The bolt is deflected. {resolve(referee, bolt)}")
    return Swing(hit, total)


def _threat(referee: Referee, strike: Strike) -> Threat:
    """A reaction also answers the attacks on the same target that wait behind this one."""
    fight, target = referee.fight, strike.target
    waiting = (each for each in fight.orders if (each.what, each.target) == ("attack", target.id))
    later = [Strike.of(referee.find(each.who), each.weapon, target, each.setup) for each in waiting]
    alike = [each for each in later if (each.kind, each.is_bolt) == (strike.kind, strike.is_bolt)]
    how = f" with the {strike.weapon.name.lower()}" if strike.weapon else " bare-handed"
    title = f"{strike.attacker.name} attacks {target.name}{how}"
    if strike.is_turned:
        title = f"{strike.attacker.name} deflects the bolt at {target.name}"
    if alike:
        title += f", and {counted(len(alike), 'more attack follows', 'more attacks follow')}"
    risk = partial(_risk, referee, [strike, *alike])
    return Threat(
        strike.attacker,
        strike.kind,
        title,
        risk,
        strike.is_bolt,
        strike.scale.dodge,
        1 + len(alike),
    )


def _risk(
    referee: Referee, strikes: Sequence[Strike], reaction: Defence | None, rolled: Distribution
) -> Chance:
    if len(strikes) == 1:
        return strikes[0].chance(referee.rulings, reaction, rolled)
    return any_hit([each.odds(referee.rulings, reaction) for each in strikes], rolled)


def _entangle(referee: Referee, strike: Strike) -> str:
    def outlook(rolled: Distribution) -> str:
        return f"rolls {rolled.mean:.0f} on average. The target must match the roll to get loose"

    roll = Roll(
        strike.attacker,
        f"to entangle {strike.target.name}",
        strike.damage_pool,
        outlook,
        force="barred",
    )
    total = max(1, make(referee, roll) or 0)
    referee.change(strike.target, entangled=total, aimed=0)
    referee.say(f"To get loose, they must roll {total} or more.", "d6/entangle", "d6/entangle-once")
    return f"{strike.attacker.name} entangles {strike.target.name}."
