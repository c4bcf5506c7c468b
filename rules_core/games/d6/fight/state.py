"""A fight as it stands. These annotations are its stored format."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rules_core.fights.lineup import require_possible, with_member
from rules_core.fights.log import Log
from rules_core.fights.play import Play
from rules_core.games.d6.fight.combatant import PLAYERS, Combatant
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.rules.craft.movement import TERRAINS, Terrain
from rules_core.games.d6.rules.locations import TORSO


class Setup(NamedTuple):
    """What the gamemaster says of one attack."""

    difficulty: int | None = None
    location: str = TORSO
    cover: str = ""
    """The id of something solid."""
    dice: int = 0
    flat: int = 0
    knockout: bool = False


class Order(NamedTuple):
    """Something that comes before the next turn."""

    what: Literal["attack", "free-attack", "turn", "hurt", "craft", "hurt-craft"]
    who: int
    target: int = 0
    weapon: str = ""
    setup: Setup = Setup()
    deed: str = ""
    """The id of what they do with a craft, or to one."""


@dataclass(frozen=True, kw_only=True)
class Fight:
    round: int = 1
    combatants: tuple[Combatant, ...] = ()
    craft: tuple[Unit, ...] = ()
    terrain: str = "very-easy"
    terrain_number: int | None = None
    real_dice: tuple[str, ...] = (PLAYERS,)
    """The sides that roll their own."""
    initiative: tuple[str, ...] = ()
    """The sides in this round's order, once that is known."""
    ambushers: str = ""
    """The side that has surprised the others this round."""
    orders: tuple[Order, ...] = ()
    play: Play = field(default_factory=Play)
    log: Log = ()

    def __post_init__(self) -> None:
        require_possible(self.members, self.round)

    @property
    def members(self) -> tuple[Unit | Combatant, ...]:
        return self.craft + self.combatants

    @property
    def ground(self) -> Terrain:
        return TERRAINS.by_id.get(self.terrain) or next(iter(TERRAINS))

    def craft_of(self, who: Combatant) -> Unit | None:
        """Whoever outlives a craft is on foot."""
        boarded = (unit for unit in self.craft if unit.post_of(who.id))
        return next((unit for unit in boarded if not unit.vessel.destroyed), None)

    @property
    def sides(self) -> dict[str, list[Combatant]]:
        found: dict[str, list[Combatant]] = {}
        for who in self.combatants:
            found.setdefault(who.side, []).append(who)
        return found

    @property
    def sides_standing(self) -> list[str]:
        return [side for side, all_ in self.sides.items() if not all(who.is_out for who in all_)]

    def enemies_of(self, who: Combatant | Unit) -> list[Combatant]:
        """Those who are still in the fight, and on foot."""
        others = (each for each in self.combatants if each.side != who.side and not each.is_out)
        return [each for each in others if not self.craft_of(each)]

    def with_combatant(self, changed: Combatant) -> "Fight":
        return replace(self, combatants=with_member(self.combatants, changed))
