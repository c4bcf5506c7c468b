"""What waits to be done before the next turn: a group's attacks, a free attack, or other harm."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rules_core.errors import InputError
from rules_core.fights.questions import Answer, Question
from rules_core.forms.fields import Choice, Option, Switch, one_of
from rules_core.forms.form import Form
from rules_core.games.d6.fight.ammunition import fire
from rules_core.games.d6.fight.attacks import make_attack, resolve
from rules_core.games.d6.fight.craft import edits as craft_edits
from rules_core.games.d6.fight.craft import turn as craft_turn
from rules_core.games.d6.fight.harm import ask_harm, suffer
from rules_core.games.d6.fight.reach import attack_with
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Order
from rules_core.games.d6.fight.targeting import hit_detail
from rules_core.games.d6.fight.turn import Turn
from rules_core.games.d6.forms.combat_fields import DAMAGE_TYPES
from rules_core.games.d6.forms.fields import DamageField
from rules_core.games.d6.rules.blows import kind_of
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.attacks import Setup, attack_roll, is_ready
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import Damage
from rules_core.games.d6.rules.other_harm import FALLS, HAZARDS
from rules_core.games.d6.rules.targets import Landing


def carry_out(referee: Referee, order: Order) -> None:
    """Plays one order. One that can no longer be carried out is dropped, and costs nothing."""
    if order.what == "hurt-craft":
        craft_edits.hurt(referee, referee.craft(order.who))
    elif order.what == "craft":
        craft_turn.carry_out(referee, order)
    elif order.what == "hurt":
        _hurt(referee, referee.find(order.who))
    elif not (who := referee.find(order.who)).restriction:
        _act(referee, who, order)


def _act(referee: Referee, who: Fighter, order: Order) -> None:
    if order.what == "turn":
        Turn(referee, [who], in_turn=False).play()
    elif not who.is_bound and not (target := referee.find(order.target)).is_out:
        if order.what == "free-attack":
            _free_attack(referee, who, target)
        elif is_ready(who, order.weapon):
            make_attack(referee, who, order.weapon, target, order.setup)


def _free_attack(referee: Referee, who: Fighter, target: Fighter) -> None:
    held = who.held
    usable = held and not held.rings and is_ready(who, who.weapon)
    key = who.weapon if usable else ""
    close = replace(who, range="point-blank") if kind_of(held) == "ranged" else who
    to_hit = partial(attack_roll, weapon=who.weapon_called(key), is_action=False)
    if not (usual := attack_with(referee.fight, close, key, target, Setup())):
        return
    attack = replace(usual, to_hit=to_hit)
    answers = [
        Answer("attack", f"Attack {target.name}", True, hit_detail(referee, [attack])),
        Answer("none", "Don't attack", False, style="minor"),
    ]
    title = f"{target.name} is off balance, and {who.name} has a free attack"
    if not referee.choose(Question(f"free:{who.id}", title, answers, about=[who.id])):
        referee.tell(f"{who.name} passes up the free attack.", "passes", who.id)
        return
    resolve(referee, attack)
    fire(referee, who, key)


def _causes() -> Sequence[Option[Code]]:
    return [
        *(Option(row.id, f"A fall of {row.metres} m", row.damage, "Falls") for row in FALLS),
        *(Option(row.id, row.name, row.damage, "Hazards") for row in HAZARDS),
    ]


class HarmForm(Form):
    cause = Choice(
        "Cause",
        options=_causes,
        fills=lambda code: {"damage": str(code)},
        blank_label="Something else",
    ).optional()
    damage = DamageField("Damage", "4D", hint="Dice to roll, or a total already rolled.")
    damage_type = Choice("Kind of damage", "physical", options=one_of(DAMAGE_TYPES))
    stun = Switch("Stun damage only", "no")

    def check(self) -> None:
        if not isinstance(self.damage, int) and self.damage.adds_strength:
            text = "No attacker is named here, so add their Strength yourself. Try 5D."
            raise InputError("damage", text)


def _hurt(referee: Referee, who: Fighter) -> None:
    if not (harm := ask_harm(referee, f"hurt:{who.id}", who, HarmForm)):
        return
    if isinstance(dealt := harm.damage, int):
        referee.say(f"The damage is {dealt}, as rolled at the table.")
    else:
        dealt = referee.roll("Damage", dealt.code)
    suffer(
        referee, who, dealt, Damage(harm.damage_type, Landing("stun" if harm.stun else "lethal"))
    )
