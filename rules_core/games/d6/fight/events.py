"""What can happen in a fight. Combatants are named by id.

Wherever a roll may be given, `None` leaves it to the tracker, and a total is taken as rolled at the
table.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules_core.games.d6.fight.state import Combatant
from rules_core.games.d6.rules.codes import DamageCode, Dice
from rules_core.games.d6.rules.damage import Tie
from rules_core.games.d6.rules.equipment import DamageType
from rules_core.games.d6.rules.locations import TORSO
from rules_core.games.d6.rules.rolls import Wild


class Rulings(NamedTuple):
    wild: Wild = "add"
    tie: Tie = "nothing"
    full_covers_all: bool = False


class Join(NamedTuple):
    combatant: Combatant
    copies: int = 1


class Leave(NamedTuple):
    who: int


class Correct(NamedTuple):
    """The gamemaster replaces any values by hand. No rule is checked."""

    combatant: Combatant


class Declare(NamedTuple):
    who: tuple[int, ...]
    actions: int


class Act(NamedTuple):
    """Any action that the tracker doesn't resolve."""

    who: int


class Move(NamedTuple):
    who: int
    posture: str


class React(NamedTuple):
    who: int
    reaction: str
    mode: Literal["normal", "full"] = "normal"
    roll: int | None = None
    late: bool = False
    """It comes on top of the declared actions, and is not one of them."""


class HitDetails(NamedTuple):
    """The stun setting, and any totals rolled at the table after the damage."""

    resistance: int | None = None
    minutes: int | None = None
    stun: bool = False


class DeclaredAttack(NamedTuple):
    who: int
    range: str = "short"
    difficulty: int | None = None
    weapon: str | None = None
    """Another than the one in hand. Blank is bare hands."""
    location: str = TORSO
    cover: str = ""
    """The id of something solid."""
    cover_roll: int | None = None
    modifier_dice: int = 0
    modifier_roll: int | None = None
    """What the net modifier dice showed, whether they are for or against."""
    modifier: int = 0
    roll: int | None = None
    damage: DamageCode | int | None = None
    """A code is rolled in place of the weapon's own."""
    details: HitDetails = HitDetails()
    late: bool = False


class Volley(NamedTuple):
    target: int
    attacks: tuple[DeclaredAttack, ...]
    reaction: React | None = None


class Hurt(NamedTuple):
    """Damage that no attack in the fight explains, such as a fall."""

    who: int
    damage: Dice
    damage_type: DamageType = "energy"
    details: HitDetails = HitDetails()


class Tend(NamedTuple):
    who: int
    care: str
    """One of `harm.care_needed`."""


class NextRound(NamedTuple):
    death_rolls: Mapping[int, int | None] = {}


Event = Join | Leave | Correct | Declare | Act | Move | React | Volley | Hurt | Tend | NextRound
