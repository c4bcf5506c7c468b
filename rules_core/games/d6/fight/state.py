"""A fight as it stands. These annotations are its stored format."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules_core.fights.lineup import require_counts, require_possible, with_member
from rules_core.fights.log import Log
from rules_core.games.d6.rules.attacks import Defence
from rules_core.games.d6.rules.blows import damage_type_of, kind_of
from rules_core.games.d6.rules.characters import HEALTHY, Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.damage import STUNNED
from rules_core.games.d6.rules.equipment import DamageType, Weapon, weapons_by_id
from rules_core.games.d6.rules.injuries import INJURIES, Injury
from rules_core.games.d6.rules.modifiers import POSTURES, Posture
from rules_core.games.d6.rules.penalties import Penalty, dice_lost, penalties
from rules_core.games.d6.rules.reactions import REACTIONS, AttackKind, Reaction
from rules_core.games.d6.rules.skills import hindrance
from rules_core.games.d6.rules.targets import Target

MORTALLY_WOUNDED = "mortally_wounded"
KILLED = "killed"
STANDING = "standing"
PRONE = "prone"
BRAWLING = "brawling"


class RolledReaction(NamedTuple):
    """A reaction that was rolled this round."""

    reaction: str
    mode: Literal["normal", "full"]
    total: int

    @property
    def row(self) -> Reaction:
        return REACTIONS.by_id.get(self.reaction) or next(iter(REACTIONS))

    @property
    def defence(self) -> Defence:
        return Defence(self.row, self.mode, self.total)

    @property
    def name(self) -> str:
        return self.defence.name

    def __str__(self) -> str:
        return f"{self.name} {self.total}"


class Restriction(NamedTuple):
    """Why someone can't act: the rest of a sentence that starts with their name."""

    text: str
    rule: str


@dataclass(frozen=True, kw_only=True)
class Combatant(Character):
    """It names table rows by id, and does without any that has since gone from the tables."""

    id: int = 0
    weapon: str = ""
    """What is in hand. Without one, attacks are brawling."""

    stuns: int = 0
    """All that still count towards a knockout."""
    stuns_this_round: int = 0
    stuns_last_round: int = 0
    minutes_out: int = 0
    """How long it was knocked out for. It is nothing once awake."""
    rounds_dying: int = 0
    stabilised: bool = False
    posture: str = STANDING
    knocked_down: bool = False

    declared: int = 0
    """This round's actions, reactions included."""
    taken: int = 0
    lost_round: bool = False
    reactions: tuple[RolledReaction, ...] = ()

    def __post_init__(self) -> None:
        require_counts(self)

    @staticmethod
    def of(sheet: Character) -> "Combatant":
        """Unhurt, with the first weapon in hand."""
        return Combatant(**vars(sheet), weapon=next(iter(sheet.carried), ""))

    @property
    def state(self) -> Injury:
        listed = INJURIES.by_id.get(self.injury) or INJURIES[HEALTHY]
        return INJURIES[STUNNED] if listed.id == HEALTHY and self.recent_stuns else listed

    @property
    def stance(self) -> Posture:
        return POSTURES.by_id.get(self.posture) or POSTURES[STANDING]

    @property
    def held(self) -> Weapon | None:
        return self.arms.get(self.weapon) or weapons_by_id().get(self.weapon)

    @property
    def attack_kind(self) -> AttackKind:
        return kind_of(self.held)

    @property
    def attack_skill(self) -> str:
        return self.ability_with(self.held).name

    @property
    def recent_stuns(self) -> int:
        return self.stuns_this_round + self.stuns_last_round

    @property
    def is_dying(self) -> bool:
        return self.injury == MORTALLY_WOUNDED and not self.stabilised

    @property
    def is_out(self) -> bool:
        return bool(self.minutes_out) or not self.state.can_act

    @property
    def restriction(self) -> Restriction | None:
        state = self.state
        if not state.can_act:
            return Restriction(
                f"is {state.name.lower()}", f"d6/{state.rule}" if state.rule else "d6/damage-roll"
            )
        if self.minutes_out:
            return Restriction("is unconscious", "d6/minutes-and-rounds")
        if self.lost_round:
            return Restriction("was wounded this round", "d6/no-reaction-when-down")
        if any(reacted.mode == "full" for reacted in self.reactions):
            return Restriction("is spending the round on a full reaction", "d6/full-reaction")
        return None

    def penalties(self, skill: str = "") -> list[Penalty]:
        """On the next action. Armour counts only once the skill is known."""
        return penalties(
            actions=max(self.declared, self.taken + 1),
            state=self.state,
            stuns=self.recent_stuns,
            armour=hindrance(self.suit, skill),
        )

    @property
    def attack_dice(self) -> Code:
        """For the next attack. Too few may be left to roll."""
        lost = dice_lost(self.penalties(self.attack_skill))
        return self.skill(self.attack_skill).less_dice(lost)

    @property
    def damage_type(self) -> DamageType:
        return damage_type_of(self.held)

    def as_target(self, *, stun: bool) -> Target:
        """Its stuns are counted apart from its injury."""
        injury = self.injury if self.injury in INJURIES.by_id else HEALTHY
        return Target(injury, self.strength.dice - self.stuns, "stun" if stun else "lethal")

    def reaction_to(self, kind: AttackKind) -> RolledReaction | None:
        return next((reacted for reacted in self.reactions if kind in reacted.row.answers), None)


@dataclass(frozen=True, kw_only=True)
class Fight:
    round: int = 1
    combatants: tuple[Combatant, ...] = ()
    log: Log = ()

    def __post_init__(self) -> None:
        require_possible(self.combatants, self.round)

    def with_combatant(self, changed: Combatant) -> "Fight":
        return replace(self, combatants=with_member(self.combatants, changed))
