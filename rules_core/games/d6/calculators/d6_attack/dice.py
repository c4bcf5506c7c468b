"""The dice of each of an attack's rolls, with all that is added and taken away."""

from functools import cached_property

from rules_core.errors import InputError
from rules_core.games.d6.calculators.d6_attack.form import AttackForm, reaction_of
from rules_core.games.d6.forms.added_dice import Added, additions, with_added
from rules_core.games.d6.forms.blow import Blow
from rules_core.games.d6.rules.aiming import aim_bonus
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.lightsabers import LIGHTSABER_PARRY, Jedi, upkeep, upkeep_penalty
from rules_core.games.d6.rules.penalties import Penalty, after_penalties, penalties
from rules_core.games.d6.rules.reactions import Reaction
from rules_core.games.d6.rules.rolls import D, joined, with_force_point
from rules_core.games.d6.rules.scale import ScaleDice, scale_dice
from rules_core.tables.rulebook import rule


class AttackDice(AttackForm):
    def check(self) -> None:
        super().check()
        damage = self.damage_before_scale(1)
        if self.jedi and isinstance(damage, Code) and not damage.can_be_rolled:
            raise InputError("control_dice", "That leaves no damage dice to roll. Try 0.")

    def own_code(self, dice: D) -> D:
        """One of the attacker's skills, after any Force Point."""
        return with_force_point(dice) if self.force_point else dice

    @cached_property
    def scale(self) -> ScaleDice:
        return scale_dice(self.attacker_scale, self.target_scale)

    @cached_property
    def jedi(self) -> Jedi | None:
        """The attacker, if striking with lightsaber combat up."""
        if self.power != "up" or isinstance(self.control, int):
            return None
        return Jedi(self.own_code(self.control), self.own_code(self.sense), self.control_dice)

    def all_actions(self, shots: int) -> int:
        """A trick is an action of its own, and so is the parry before a bolt is aimed."""
        least = 1 + (self.trick is not None or self.power == "bolt")
        return max(self.actions, least) + shots - 1 + (0 if self.power == "off" else upkeep())

    def penalties(self, shots: int) -> list[Penalty]:
        return self.penalties_for(self.all_actions(shots))

    def penalties_for(self, actions: int) -> list[Penalty]:
        return penalties(actions=actions, state=self.wounds, other=self.penalty)

    @property
    def attack_skill(self) -> Dice:
        return self.control if self.power == "bolt" else self.skill

    def added_to_hit(self, *, first: bool = True) -> list[Added]:
        return additions(
            sense=self.jedi.sense if self.jedi else None,
            aiming=aim_bonus(self.aim if first else 0, self.sights),
            fire_control=None if self.power == "bolt" else self.fire_control,
            scale=self.scale.to_hit,
        )

    def attack_code(self, *, first: bool = True) -> Dice:
        """Before penalties. Only the first attack is aimed."""
        return with_added(self.own_code(self.attack_skill), self.added_to_hit(first=first))

    def trick_dice(self, shots: int) -> Dice | None:
        if self.trick is None:
            return None
        return after_penalties(self.own_code(self.trick), self.penalties(shots))

    @cached_property
    def reacts_with(self) -> Reaction:
        return reaction_of(self)

    @property
    def added_to_defence(self) -> list[Added]:
        parries = self.reacts_with.id == LIGHTSABER_PARRY
        return additions(sense=self.target_sense if parries else None, scale=self.scale.dodge)

    @property
    def defence_code(self) -> Dice:
        return with_added(self.defence_skill, self.added_to_defence)

    @property
    def defence_penalties(self) -> list[Penalty]:
        cause = Penalty(self.defence_penalty, "wounds, armour or actions", "d6/penalties-add-up")
        power = [upkeep_penalty()] if self.target_sense else []
        return [each for each in [*power, cause] if each.dice]

    @property
    def defence_dice(self) -> Dice | None:
        """`None` when the target makes no reaction, or has too few dice for one."""
        if self.defence == "none":
            return None
        return after_penalties(self.defence_code, self.defence_penalties)

    @cached_property
    def blow(self) -> Blow:
        return Blow.from_form(self)._replace(strength=self.own_code(self.strength))

    def damage_before_scale(self, shots: int) -> Dice:
        dice = self.blow.damage_dice
        if isinstance(dice, int) or not self.jedi:
            return dice
        return self.jedi.damage(dice, self.penalties(shots))

    def damage_dice(self, shots: int) -> Dice:
        """A Jedi's depends on how many attacks are made."""
        called = Code(rule("d6/called-shot").numbers["damage"] if self.size else 0)
        return joined(self.damage_before_scale(shots), self.scale.damage, called)

    @property
    def resistance_dice(self) -> Dice:
        return joined(self.blow.resisting.dice, self.scale.resistance)
