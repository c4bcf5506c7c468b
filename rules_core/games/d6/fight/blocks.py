"""The martial arts techniques that answer one blow."""

from functools import partial

from rules_core.fights.questions import Answer
from rules_core.games.d6.fight.acting import an_action
from rules_core.games.d6.fight.harm import deal_damage
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import succeeds
from rules_core.games.d6.rules.combat.attacks import FighterAttack
from rules_core.games.d6.rules.combat.dice import damage_roll
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import Damage
from rules_core.games.d6.rules.combat.martial import (
    blocks_against,
    least_for,
    martial_roll,
)
from rules_core.games.d6.rules.martial_arts import Technique
from rules_core.games.d6.rules.rolls import Roll
from rules_core.probability import IMPOSSIBLE, Chance


def _blocking(who: Fighter) -> Roll:
    return martial_roll(who, "reaction")


def _needed(technique: Technique, attack_total: int) -> int:
    return max(least_for(technique) or 0, attack_total + 1)


def block_answers(referee: Referee, attack: FighterAttack, who: Fighter) -> list[Answer[Technique]]:
    dice = _blocking(who).dice
    if dice is None:
        return []

    def detail(technique: Technique) -> str:
        against, own = attack.difficulty(referee.rulings), referee.totals(dice)
        theirs = attack.roll(attack.attacker).dice
        hit = IMPOSSIBLE
        if theirs:
            hit = Chance.of(
                sum(
                    weight
                    * against.odds(total, referee.wild).hit.value
                    * (~own.at_least(_needed(technique, total))).value
                    for total, weight in referee.totals(theirs)
                    if total >= (attack.least or total)
                )
            )
        return f"Rolls {dice} against this blow alone, and is hit by it {hit} of the time."

    blocks = blocks_against(who, attack.kind)
    return [Answer(each.id, each.name, each, partial(detail, each)) for each in blocks]


def is_blocked(
    referee: Referee, attack: FighterAttack, technique: Technique, landed: int | None
) -> bool:
    """Whether a block works. `landed` is the attack's total, unless that missed anyway."""
    with an_action(referee, attack.target, is_turn=False) as who:
        if landed is None:
            return False
        needed = _needed(technique, landed)
        purpose = f"for {technique.name}"
        is_made = succeeds(referee, "block", who, purpose, _blocking, needed, "blocks")
    if not is_made:
        referee.say(f"The block fails, as it needed {needed} or more.", "d6/martial-blocks")
    return is_made


def after_block(referee: Referee, attack: FighterAttack, technique: Technique) -> None:
    who = attack.target
    referee.tell(f"{who.name} blocks the blow.", "blocks", who.id)
    if technique.damage:
        damage = partial(damage_roll, weapon=None, instead=technique.damage)
        deal_damage(referee, who, damage, attack.attacker, Damage())
