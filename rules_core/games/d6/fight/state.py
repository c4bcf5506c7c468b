"""A fight as it stands. These annotations are its stored format."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Literal, NamedTuple

from rules_core.fights.lineup import require_possible, with_member
from rules_core.fights.log import Log
from rules_core.fights.play import Play
from rules_core.fights.staging import Staged
from rules_core.frozen import frozen
from rules_core.games.d6.fight.craft.units import Unit
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.combat.attacks import Setup
from rules_core.games.d6.rules.combat.fighter import PLAYERS, Fighter
from rules_core.games.d6.rules.craft.movement import TERRAINS, Terrain


class Order(NamedTuple):
    """Something that comes before the next turn."""

    what: Literal["attack", "free-attack", "turn", "hurt", "craft", "hurt-craft"]
    who: int
    target: int = 0
    weapon: str = ""
    setup: Setup = Setup()
    action: str = ""
    """The id of what they do with a craft, or to one."""


Reacts = Literal["helps", "ask", "never"]


class Habit(NamedTuple):
    """What the table wants to be asked about a fighter, or about a group of copies."""

    reacts: Reacts
    offers_points: bool = False
    """Character Points are offered after any roll that they might help."""


class Between(NamedTuple):
    """How one fighter last stood to another. The ids are a range's and a cover's."""

    attacker: int
    target: int
    range: str = ""
    cover: str = ""


def habit_key(who: Fighter) -> str:
    return f"{who.side} {who.group}" if who.group else str(who.id)


@frozen
class Fight:
    round: int = 1
    fighters: tuple[Fighter, ...] = ()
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
    scene: Staged = field(default_factory=Staged)
    cover: Mapping[str, str] = field(default_factory=dict)
    """By side, the id of what those on foot have against shots."""
    habits: Mapping[str, Habit] = field(default_factory=dict)
    """By `habit_key`, where they have been changed."""
    pairs: tuple[Between, ...] = ()
    reach_waived: bool = False
    """Anyone reaches anyone, until a step that began in version 2 is over."""
    play: Play = field(default_factory=Play)
    log: Log = ()
    origins: Mapping[str, Character] | None = None
    """Only until a fight of version 2 is settled: sheets as they were on joining, by fighter."""

    def __post_init__(self) -> None:
        require_possible(self.members, self.round)

    @property
    def members(self) -> tuple[Unit | Fighter, ...]:
        return self.craft + self.fighters

    @property
    def ground(self) -> Terrain:
        return TERRAINS.by_id.get(self.terrain) or next(iter(TERRAINS))

    def craft_of(self, who: Fighter) -> Unit | None:
        """Whoever outlives a craft is on foot."""
        for unit in self.craft:
            if unit.post_of(who.id) and not unit.vessel.destroyed:
                return unit
        return None

    def is_shut_in(self, who: Fighter) -> bool:
        """Whether they are in a craft that no hand weapon can be used from."""
        return bool((unit := self.craft_of(who)) and not unit.cover_of(who.id))

    @property
    def sides(self) -> dict[str, list[Fighter]]:
        found: dict[str, list[Fighter]] = {}
        for who in self.fighters:
            found.setdefault(who.side, []).append(who)
        return found

    @property
    def sides_standing(self) -> list[str]:
        return [side for side, all_ in self.sides.items() if not all(who.is_out for who in all_)]

    def enemies_of(self, who: Fighter | Unit) -> list[Fighter]:
        """Those who are still in the fight, and on foot."""
        others = (each for each in self.fighters if each.side != who.side and not each.is_out)
        return [each for each in others if not self.craft_of(each)]

    def habit_of(self, who: Fighter) -> Habit:
        """The players decide for themselves, unless they say otherwise."""
        return self.habits.get(habit_key(who)) or Habit("ask" if who.side == PLAYERS else "helps")

    def with_habit(self, who: Fighter, habit: Habit) -> "Fight":
        return replace(self, habits={**self.habits, habit_key(who): habit})

    def with_fighter(self, changed: Fighter) -> "Fight":
        return replace(self, fighters=with_member(self.fighters, changed))
