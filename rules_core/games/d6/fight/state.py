"""A fight as it stands. These annotations are its stored format."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules_core.fights.lineup import require_counts, require_distinct, with_member
from rules_core.fights.log import Log
from rules_core.games.d6.rules.characters import STRENGTH_SKILLS, Character, weapons_by_id
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.damage import STUNNED, damage_code
from rules_core.games.d6.rules.equipment import ARMOUR, Armour, DamageType, RangedWeapon, Weapon
from rules_core.games.d6.rules.injuries import INJURIES, Injury
from rules_core.games.d6.rules.modifiers import POSTURES, Posture
from rules_core.games.d6.rules.reactions import REACTIONS, AttackKind, Reaction
from rules_core.games.d6.rules.rolls import action_penalty

HEALTHY = "healthy"
MORTALLY_WOUNDED = "mortally_wounded"
KILLED = "killed"
STANDING = "standing"
PRONE = "prone"
BRAWLING = "brawling"

_FISTS = DamageCode(Code(0), adds_strength=True)


class Made(NamedTuple):
    """A reaction that was rolled this round."""

    reaction: str
    mode: Literal["normal", "full"]
    total: int

    @property
    def row(self) -> Reaction:
        return REACTIONS.by_id.get(self.reaction) or next(iter(REACTIONS))

    @property
    def name(self) -> str:
        return f"Full {self.row.name.lower()}" if self.mode == "full" else self.row.name

    def __str__(self) -> str:
        return f"{self.name} {self.total}"


class Penalty(NamedTuple):
    dice: int
    cause: str
    rule: str


class Bar(NamedTuple):
    """Why someone can't act: the rest of a sentence that starts with their name."""

    text: str
    rule: str


@dataclass(frozen=True, kw_only=True)
class Combatant(Character):
    """It names table rows by id, and does without any that has since gone from the tables."""

    id: int = 0
    weapon: str = ""
    """What is in hand. Without one, attacks are brawling."""

    injury: str = HEALTHY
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
    reactions: tuple[Made, ...] = ()

    def __post_init__(self) -> None:
        require_counts(self)

    @staticmethod
    def of(sheet: Character) -> "Combatant":
        """Unhurt, with the first weapon in hand."""
        return Combatant(**vars(sheet), weapon=sheet.weapons[0] if sheet.weapons else "")

    @property
    def state(self) -> Injury:
        listed = INJURIES.by_id.get(self.injury) or INJURIES[HEALTHY]
        return INJURIES[STUNNED] if listed.id == HEALTHY and self.recent_stuns else listed

    @property
    def stance(self) -> Posture:
        return POSTURES.by_id.get(self.posture) or POSTURES[STANDING]

    @property
    def suit(self) -> Armour | None:
        return ARMOUR.by_id.get(self.armour)

    @property
    def held(self) -> Weapon | None:
        return weapons_by_id().get(self.weapon)

    @property
    def attack_kind(self) -> AttackKind:
        if isinstance(self.held, RangedWeapon):
            return "ranged"
        return "armed" if self.held else "unarmed"

    @property
    def attack_skill(self) -> str:
        return self.skill_with(self.held)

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
    def bar(self) -> Bar | None:
        state = self.state
        if not state.can_act:
            return Bar(
                f"is {state.name.lower()}", f"d6/{state.rule}" if state.rule else "d6/damage-roll"
            )
        if self.minutes_out:
            return Bar("is unconscious", "d6/minutes-and-rounds")
        if self.lost_round:
            return Bar("was wounded this round", "d6/no-reaction-when-down")
        if any(made.mode == "full" for made in self.reactions):
            return Bar("is spending the round on a full reaction", "d6/full-reaction")
        return None

    def penalties(self, skill: str = "") -> list[Penalty]:
        """On the next action. Armour counts only once the skill is known."""
        actions = max(self.declared, self.taken + 1)
        wounds = INJURIES[HEALTHY] if self.state.id == STUNNED else self.state
        hindrance = self.armour_penalty if skill and skill not in STRENGTH_SKILLS else 0
        possible = [
            Penalty(hindrance, "armour", "d6/armour-hinders"),
            Penalty(wounds.penalty, wounds.name.lower(), f"d6/{wounds.rule}"),
            Penalty(self.recent_stuns * INJURIES[STUNNED].penalty, STUNNED, "d6/stunned"),
            Penalty(action_penalty(actions), f"{actions} actions", "d6/multiple-actions"),
        ]
        return [penalty for penalty in possible if penalty.dice]

    @property
    def attack_dice(self) -> Code:
        """For the next attack. Too few may be left to roll."""
        lost = sum(penalty.dice for penalty in self.penalties(self.attack_skill))
        return self.skill(self.attack_skill).less_dice(lost)

    @property
    def damage_type(self) -> DamageType:
        return self.held.damage_type if self.held else "physical"

    def damage_dice(self, instead: DamageCode | None = None) -> Code:
        weapon = self.held
        listed = instead or (weapon.damage if weapon else _FISTS)
        return damage_code(listed, self.strength, weapon.maximum if weapon else None)

    def resistance_dice(self, damage_type: DamageType) -> Code:
        return self.strength.plus(self.suit.against(damage_type)) if self.suit else self.strength

    def reaction_to(self, kind: AttackKind) -> Made | None:
        return next((made for made in self.reactions if kind in made.row.answers), None)


@dataclass(frozen=True, kw_only=True)
class Fight:
    round: int = 1
    combatants: tuple[Combatant, ...] = ()
    log: Log = ()

    def __post_init__(self) -> None:
        require_distinct(self.combatants)

    def with_combatant(self, changed: Combatant) -> "Fight":
        return replace(self, combatants=with_member(self.combatants, changed))
