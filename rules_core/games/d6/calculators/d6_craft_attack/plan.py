"""From a shot's inputs to its dice and its odds, for each way in which the target may answer."""

from functools import cached_property
from typing import NamedTuple

from rules_core.games.d6.calculators.d6_craft_attack.form import CraftAttackForm
from rules_core.games.d6.rules.actors import Actor
from rules_core.games.d6.rules.attack_odds import AttackOdds
from rules_core.games.d6.rules.attacks import Adjustment, Attack, Defence
from rules_core.games.d6.rules.codes import Code, Dice
from rules_core.games.d6.rules.craft.models import Craft
from rules_core.games.d6.rules.craft.shields import NO_DICE, even_shares, shields_need, weakened
from rules_core.games.d6.rules.craft.shots import CraftShot
from rules_core.games.d6.rules.craft.vessels import Vessel, dice_ionized
from rules_core.games.d6.rules.reactions import Mode
from rules_core.games.d6.rules.rolls import Roll, totals
from rules_core.probability import IMPOSSIBLE, Chance


class Response(NamedTuple):
    """What the target does about the shot."""

    dodge: Mode
    shields: bool

    @property
    def name(self) -> str:
        if self.dodge == "none":
            return "Raise shields" if self.shields else "Nothing"
        dodge = "Full dodge" if self.dodge == "full" else "Normal dodge"
        return f"{dodge} and raise shields" if self.shields else dodge

    @property
    def deed(self) -> str:
        """The response in words, to follow "does best to"."""
        if self.dodge == "none":
            return "raise shields" if self.shields else "do nothing"
        return f"make a {self.name.lower()}"


class Prospect(NamedTuple):
    """The odds of the shot against one response."""

    roll: AttackOdds
    shields_up: Chance
    results: dict[str, Chance]
    """Given a hit."""
    harmed: Chance
    destroyed: Chance


class CraftAttackPlan(CraftAttackForm):
    @cached_property
    def vessel(self) -> Vessel:
        craft = Craft(
            name="The target",
            type=self.target_type,
            scale=self.target_scale.id,
            skill="",
            move=0,
            hull=self.hull if isinstance(self.hull, Code) else NO_DICE,
            manoeuvrability=self.manoeuvrability,
            shields=max(self.shield_dice, self.shields, key=lambda code: code.in_pips),
            weapons=self.listed_target.weapons if self.listed_target else (),
        )
        return Vessel(
            craft=craft,
            level=self.state.id if self.state else "",
            manoeuvrability_lost=self.manoeuvrability_lost,
            shields_lost=self.shields_lost,
            moves_lost=self.moves_lost,
            launched=self.launched,
        ).with_ionized(self.ionized)

    @cached_property
    def shot(self) -> CraftShot:
        return CraftShot(
            target=self.vessel,
            scale=self.attacker_scale,
            damage=self.damage,
            kind="ion" if self.ion else self.kind,
            fire_control=self.fire_control,
            ionized=self.attacker_ionized,
            range=self.range,
            difficulty=self.difficulty,
            aim=self.aim,
            target_moves=self.target_moves,
            others=(Adjustment("Other modifiers", "d6/attack-modifiers", flat=self.modifier),),
            shields_stop_solids=self.shields_stop == "all",
        )

    @property
    def response(self) -> Response:
        return Response(self.defence, self.raise_shields)

    @cached_property
    def gunnery(self) -> Roll:
        gunner = Actor(actions=self.actions, other=self.penalty)
        return self.shot.to_hit(gunner.shot("Attack", self.skill))

    def _pilot(self, response: Response) -> Actor:
        reactions = (response.dodge != "none") + (response.shields and self.shields_by == "pilot")
        return Actor(self.pilot, actions=self.pilot_actions + reactions)

    def dodge_roll(self, response: Response) -> Roll | None:
        """The pilot's dodge, or `None` when there is none, or the controls allow none."""
        if response.dodge == "none" or self.vessel.frozen:
            return None
        dodge = self._pilot(response).reaction("Dodge", self.defence_skill, response.dodge)
        return self.shot.evading(dodge)

    def dodge_dice(self, response: Response) -> Dice | None:
        return (roll := self.dodge_roll(response)) and roll.dice

    def attack(self, response: Response) -> Attack:
        dice, reaction = self.dodge_dice(response), self.vessel.craft.dodge
        return self.shot.attack(None if dice is None else Defence(reaction, response.dodge, dice))

    def shields_roll(self, response: Response) -> Roll | None:
        """The roll to raise shields, or `None` if they aren't raised, or none work."""
        if not response.shields or self.vessel.frozen or not self.raised_here.in_pips:
            return None
        operator = self._pilot(response) if self.shields_by == "pilot" else Actor()
        return operator.reaction("Shields", self.shields_skill, "normal")

    def shields_dice(self, response: Response) -> Dice | None:
        return (roll := self.shields_roll(response)) and roll.dice

    @property
    def raised_here(self) -> Code:
        return even_shares(self.vessel.shields, self.shield_arcs)[0]

    @property
    def already_up(self) -> Code:
        if self.raise_shields:
            return NO_DICE
        here = weakened(self.shields, dice_ionized(self.ionized))
        return min(here, self.vessel.shields, key=lambda code: code.in_pips)

    def hull_roll(self, *, raised: bool) -> Roll:
        return self.shot.resisting(self.hull, self.raised_here if raised else self.already_up)

    def resistance(self, *, raised: bool) -> Dice:
        return self.hull_roll(raised=raised).however_few

    @cached_property
    def _results_as_it_is(self) -> dict[str, Chance]:
        return self.shot.results(self.resistance(raised=False), self.wild)

    @cached_property
    def _results_with_shields(self) -> dict[str, Chance]:
        return self.shot.results(self.resistance(raised=True), self.wild)

    def prospect(self, response: Response) -> Prospect:
        roll = self.attack(response).odds(self.gunnery.dice, self.wild)
        up, results = IMPOSSIBLE, self._results_as_it_is
        if (dice := self.shields_dice(response)) is not None:
            up = totals(dice, self.wild).at_least(shields_need(self.shield_arcs).number)
            results = {
                id: Chance.across([(up, self._results_with_shields[id]), (~up, bare)])
                for id, bare in results.items()
            }
        harmed, destroyed = self.shot.harms(results), self.shot.destroys(results)
        return Prospect(roll, up, results, roll.hit & harmed, roll.hit & destroyed)

    @cached_property
    def odds(self) -> Prospect:
        return self.prospect(self.response)

    def responses(self) -> list[Response]:
        """Those worth comparing. Once a total has been rolled, it is too late to choose."""
        rolled = (self.skill, self.damage, self.hull, self.defence_skill, self.shields_skill)
        if self.vessel.frozen or self.pilot or any(isinstance(dice, int) for dice in rolled):
            return []
        useful = self.shot.meets_shields and self.raised_here.in_pips > self.already_up.in_pips
        dodges: tuple[Mode, ...] = ("none", "normal", "full")
        every = [Response(dodge, shields) for dodge in dodges for shields in (False, True)]
        return [
            each
            for each in every
            if each == self.response
            or not each.shields
            or (useful and (each.dodge != "full" or self.shields_by == "crew"))
        ]
