"""Using a martial arts technique on one's turn."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from rules_core.fights.questions import Answer, Question
from rules_core.games.d6.fight.acting import Action, an_action
from rules_core.games.d6.fight.actions.holds import escape, escape_odds, take_hold
from rules_core.games.d6.fight.attacks import attempt
from rules_core.games.d6.fight.harm import deal_damage, inflict, knock_down, knock_out
from rules_core.games.d6.fight.reach import possible
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.rolling import succeeds
from rules_core.games.d6.fight.state import Order
from rules_core.games.d6.fight.targeting import choose_attack, touchable
from rules_core.games.d6.rules.bonuses import Kind
from rules_core.games.d6.rules.combat.attacks import FighterAttack, Setup
from rules_core.games.d6.rules.combat.dice import best_roll, damage_roll
from rules_core.games.d6.rules.combat.fighter import PRONE, STANDING, Fighter
from rules_core.games.d6.rules.combat.martial import known_techniques, least_for, martial_roll
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.martial_arts import Technique
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.skills import MARTIAL_ARTS
from rules_core.tables.rulebook import rule


def actions(referee: Referee, who: Fighter) -> Iterator[Action]:
    usable = [each for each in known_techniques(who) if _is_usable(each, who)]
    if usable and not touchable(referee, who):
        usable = [each for each in usable if each.does == "stand"]
    if usable:
        yield Action("technique", "Use a technique…", partial(_choose, usable), likely=True)


def _is_usable(technique: Technique, who: Fighter) -> bool:
    if who.entangled or technique.test == "parry":
        return False
    if technique.while_held == ("no" if who.held_by else "only"):
        return False
    if _is_free(technique) and who.free_technique_used:
        return False
    return technique.does != "stand" or who.posture == PRONE


def _is_free(technique: Technique) -> bool:
    return technique.does in ("stand", "strike-again")


def _dice(technique: Technique, who: Fighter) -> Roll:
    if technique.test == "escape":
        return best_roll(who, MARTIAL_ARTS, "strength")
    kind: Kind = "melee" if technique.test == "attack" else "task"
    return martial_roll(who, kind, is_action=not _is_free(technique))


def _choose(usable: list[Technique], referee: Referee, who: Fighter) -> None:
    def detail(technique: Technique) -> str:
        roll = _dice(technique, who)
        if technique.test == "escape":
            return f"{technique.effect} The chance is {escape_odds(referee, who, roll)}."
        if not roll.dice:
            return f"{technique.effect} {roll.told}"
        odds = referee.totals(roll.dice).at_least(least_for(technique) or 0).percent(0)
        return f"{technique.effect} Rolls {roll}, and meets its difficulty {odds} of the time."

    answers = [Answer(each.id, each.name, each, partial(detail, each)) for each in usable]
    title = f"Which technique does {who.name} use?"
    technique = referee.choose(Question(f"technique:{who.id}", title, answers, about=[who.id]))
    referee.say(f"{technique.name}: {technique.effect}", "d6/using-a-technique")
    if technique.test == "escape":
        _reverse(referee, who, technique)
        return
    if _is_free(technique):
        who = referee.change(who, free_technique_used=True)
    with nullcontext(who) if _is_free(technique) else an_action(referee, who) as ready:
        use = _attack_with if technique.test == "attack" else _use_alone
        use(referee, ready, technique)


def _reverse(referee: Referee, who: Fighter, technique: Technique) -> None:
    holder = referee.find(who.held_by)
    escape(partial(_dice, technique), referee, who)
    if referee.now(who).held_by:
        return
    answers = [Answer("hold", f"Hold {holder.name}", True), Answer("free", "Just get free", False)]
    if referee.choose(Question(f"reverses:{who.id}", f"{who.name} breaks the grip", answers)):
        take_hold(referee, who, holder, martial=True)


def _use_alone(referee: Referee, who: Fighter, technique: Technique) -> None:
    victim, kills = _silent_victim(referee, who) if technique.does == "take-out" else (None, False)
    purpose, dice = f"for {technique.name}", partial(_dice, technique)
    if not succeeds(referee, "technique", who, purpose, dice, least_for(technique) or 0):
        referee.tell(f"{who.name}'s {technique.name} fails.", "fails", who.id)
        return
    referee.tell(f"{who.name}'s {technique.name} works.", "succeeds", who.id)
    if technique.does == "stand":
        referee.change(who, posture=STANDING, knocked_down=False, swept=False)
    if victim and kills:
        inflict(referee, victim, "killed")
    elif victim:
        _fell(referee, victim)


def _silent_victim(referee: Referee, who: Fighter) -> tuple[Fighter, bool]:
    answers = [
        Answer(f"{id}-{each.id}", label, (each, id == "kill"), row=each.name)
        for each in touchable(referee, who)
        for id, label in {"stun": "Stun", "kill": "Kill"}.items()
    ]
    title = f"Whom has {who.name} crept up on?"
    return referee.choose(Question(f"silent:{who.id}", title, answers, about=[who.id]))


def _fell(referee: Referee, victim: Fighter) -> None:
    referee.say(
        "They are out for as long as a stun weapon would leave them.", "d6/technique-knockout"
    )
    knock_out(referee, victim, rule("d6/stun-setting").numbers["minutes"])
    referee.tell(f"{victim.name} is unconscious.", "hurt", victim.id)


def _attack_with(referee: Referee, who: Fighter, technique: Technique) -> None:
    least = least_for(technique) or 0

    def attack_on(target: Fighter) -> FighterAttack:
        return replace(
            FighterAttack.of(who, "", target, Setup(difficulty=least)),
            to_hit=partial(_dice, technique),
            damage=partial(damage_roll, weapon=None, instead=technique.damage),
            least=least,
        )

    attacks = possible(referee.fight, attack_on, touchable(referee, who))
    title = f"Whom does {who.name} attack with {technique.name}?"
    attack = choose_attack(referee, who, title, attacks)
    hit, total = attempt(referee, attack, f"{who.name}'s {technique.name} fails")
    target = referee.now(attack.target)
    full = sum(
        each.total
        for each in target.standing_reactions
        if each.mode == "full" and "unarmed" in each.row.answers
    )
    over = (total or 0) - least - full
    if hit.lands:
        referee.tell(f"{who.name}'s {technique.name} lands.", "hits", who.id, target.id)
        _effects(referee, attack, technique, over)
    elif technique.exceed and over < 0:
        referee.say(f"{who.name} is off balance.", "d6/off-balance")
        referee.change_fight(
            orders=(Order("free-attack", target.id, who.id), *referee.fight.orders)
        )


def _effects(referee: Referee, attack: FighterAttack, technique: Technique, over: int) -> None:
    """What a technique does when it lands. `over` is its margin over its own difficulty."""
    who, target = attack.attacker, attack.target
    match technique.does:
        case "disarm":
            referee.change(referee.spoil_aim(target), weapon="", on_stun=False)
            referee.tell(f"{target.name} drops what was in hand.", "hampered", target.id)
        case "fell":
            knock_down(referee, target)
            if who.held_by == target.id:
                referee.change(who, held_by=0, martial_hold=False)
            referee.tell(f"{target.name} is knocked down.", "hampered", target.id)
        case "sweep":
            referee.change(referee.spoil_aim(target), posture=PRONE, swept=True)
            referee.tell(f"{target.name} is prone until the round ends.", "hampered", target.id)
        case "stun":
            referee.say("That counts as an ordinary stun.", "d6/instant-stun")
            inflict(referee, target, STUNNED)
    if technique.holds:
        take_hold(referee, who, target, martial=True)
    if technique.always_wounds:
        inflict(referee, target, "wounded")
    if technique.rounds:
        rounds = (
            referee.roll_plain("Rounds that it lasts", technique.rounds.dice, None)
            + technique.rounds.pips
        )
        referee.tell(
            f"One of {target.name}'s limbs is useless for {rounds} rounds.", "hampered", target.id
        )
    if technique.knockout_margin is not None and over >= technique.knockout_margin:
        _fell(referee, target)
    if technique.damage:
        damage = attack.on_a_hit(referee.rulings, over)
        deal_damage(referee, who, attack.damage_roll, target, damage)
