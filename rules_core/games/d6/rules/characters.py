"""A character's sheet: which code a task uses, and what armour takes from it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from functools import lru_cache, reduce
from itertools import count
from typing import Literal, NamedTuple, Self

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.blows import damage_code, listed_damage, protection
from rules_core.games.d6.rules.codes import AnyCode, Code, as_bonus
from rules_core.games.d6.rules.effects import DARK_SIDE, Held, after_injury, turns_for_certain
from rules_core.games.d6.rules.equipment import (
    CHARACTER_SCALE,
    Armour,
    DamageType,
    Weapon,
    weapons_by_id,
)
from rules_core.games.d6.rules.force.powers import OwnPower
from rules_core.games.d6.rules.gear import MOST_COUNTED, Carried, Worn, require_countable
from rules_core.games.d6.rules.injuries import INJURIES, Injury
from rules_core.games.d6.rules.other_harm import ARMOUR_DAMAGE
from rules_core.games.d6.rules.skills import (
    ATTRIBUTES,
    BRAWLING,
    MARTIAL_ARTS,
    Attribute,
    attribute_of,
    hindrance,
    listed_skill,
    parts_of,
    skill_name,
)
from rules_core.tables import row_type

HEALTHY = "healthy"
MOST_CREDITS = 999_999_999
SUPPLIES = ("character_points", "force_points", "medpacs")


class Ability(NamedTuple):
    """What a character rolls for a task."""

    name: str
    """The specialisation, or else the skill or attribute that was asked for."""
    code: Code
    """As on the sheet, with any `bonus`."""
    source: Literal["specialisation", "skill", "attribute"]
    origin: str
    """What the code stands under on the sheet, such as Dexterity."""
    hindrance: int
    """The dice that armour takes from it."""
    bonus: Code = Code(0)
    """The part of its code that comes from their species."""

    @property
    def specialised(self) -> bool:
        return self.source == "specialisation"

    @property
    def after_armour(self) -> Code:
        return self.code.less_dice(self.hindrance)

    @property
    def label(self) -> str:
        """Says which code is used: `dodge`, or `Dexterity (no dodge skill)`."""
        untrained = self.source == "attribute" and self.name != self.origin.lower()
        notes = [f"no {self.name} skill"] if untrained else []
        notes += [f"counting {as_bonus(self.bonus)} for species"] if any(self.bonus) else []
        return f"{self.origin} ({', '.join(notes)})" if notes else self.origin


class Round(NamedTuple):
    """What soon passes, for someone who is in no fight. A `Fighter` has each of these itself."""

    declared: int = 0
    effects: tuple[Held, ...] = ()
    stuns: int = 0
    stuns_this_round: int = 0
    stuns_last_round: int = 0
    spent_points: bool = False


@row_type
class Character:
    """Codes are as on the sheet, before armour and wounds. The annotations are a stored format."""

    name: str
    record_id: str = ""
    """Only a saved character has one."""
    type: str = ""
    species: str = ""
    """Its name, which may be one that no table has."""
    dexterity: AnyCode
    knowledge: AnyCode | None = None
    mechanical: AnyCode | None = None
    perception: AnyCode | None = None
    strength: AnyCode
    technical: AnyCode | None = None
    skills: Mapping[str, Code] = field(default_factory=dict)
    """By `skill_name`. Specialisations and the Force skills are among them."""
    bonuses: Mapping[str, AnyCode] = field(default_factory=dict)
    """What their species adds to every roll of a skill, or of an attribute and its skills."""
    raised: tuple[str, ...] = ()
    """What has risen since the last award of points."""
    days_trained: int = 0
    power_pips: tuple[str, ...] = ()
    """A Force skill for each of its new pips that has not yet brought a power."""
    techniques: tuple[str, ...] = ()
    """The ids of the martial arts techniques that they know."""
    move: int | None = None
    scale: str = CHARACTER_SCALE
    shields: AnyCode | None = None
    initiative_bonus: AnyCode | None = None
    actions_without_penalty: int = 1
    weapons: tuple[Carried, ...] = ()
    in_hand: str | None = None
    """A key of `carried`, or blank for bare hands. `None` is whichever comes first."""
    armour: Worn | None = None
    armour_damage: str = ""
    """The id of what wounds have done to it, until it is repaired."""
    equipment: tuple[str, ...] = ()
    """Whatever else they carry, in words."""
    character_points: int = 0
    force_points: int = 0
    force_sensitive: bool = False
    powers: tuple[str, ...] | None = None
    """The ids of the Force powers that they know. `None` if the sheet has never listed any."""
    own_powers: tuple[OwnPower, ...] = ()
    powers_up: tuple[Held, ...] = ()
    dark_side_points: int = 0
    refuses_dark_side: bool = False
    """They go without the dice of their Dark Side Points."""
    turned: bool = False
    credits: int = 0
    medpacs: int = 0
    spent: Mapping[str, int] = field(default_factory=dict)
    """What `reset` gives back, by the keys of `stock`."""
    injury: str = HEALTHY
    rounds_dying: int = 0
    stabilised: bool = False
    medpacs_today: int = 0
    medpacs_barred: bool = False
    this_round: Round = Round()
    party: bool = False
    mine: bool = False
    """The reader plays this one."""
    notes: str = ""

    def __post_init__(self) -> None:
        counts = (*SUPPLIES, "move", "actions_without_penalty", "rounds_dying", "medpacs_today")
        require_countable({**self.spent, **{key: getattr(self, key) for key in counts}})
        require_countable({"dark_side_points": self.dark_side_points})
        if not 0 <= self.credits <= MOST_CREDITS:
            raise BadValueError(f"`credits` must be from 0 to {MOST_CREDITS:,}")

    @property
    def state(self) -> Injury:
        return INJURIES.by_id.get(self.injury) or INJURIES[HEALTHY]

    @property
    def has_turned(self) -> bool:
        return self.turned or turns_for_certain(self.dark_side_points)

    @property
    def lasting_effects(self) -> tuple[Held, ...]:
        """The powers that are up, and the pull of the dark side."""
        if not self.dark_side_points or self.has_turned or self.refuses_dark_side:
            return self.powers_up
        return (*self.powers_up, Held(DARK_SIDE, self.dark_side_points))

    @property
    def attributes(self) -> dict[Attribute, Code]:
        """Those that are listed."""
        return {name: code for name in ATTRIBUTES if (code := getattr(self, name)) is not None}

    def ability(self, name: str) -> Ability | None:
        """A specialisation falls back on its skill, and a skill on its attribute.

        `None` if the sheet has none of them, or for an advanced skill that they haven't learnt.
        """
        found = self._listed(name)
        return found and self._with_bonus(found)

    def bonus_to(self, name: str) -> Code:
        """What their species adds to a roll of this."""
        if not self.bonuses:
            return Code(0)
        keys = {name, parts_of(name)[0], attribute_of(name)}
        return reduce(Code.plus, (it for key, it in self.bonuses.items() if key in keys), Code(0))

    def _with_bonus(self, ability: Ability) -> Ability:
        bonus = self.bonus_to(ability.name)
        return (
            ability._replace(code=ability.code.plus(bonus), bonus=bonus) if any(bonus) else ability
        )

    def _listed(self, name: str) -> Ability | None:
        name = name if name in self.skills else skill_name(name)
        skill, specialisation = parts_of(name)
        lost = hindrance(self.suit, skill)
        if specialisation and name in self.skills:
            return Ability(name, self.skills[name], "specialisation", name, lost)
        if skill in self.skills:
            return Ability(skill, self.skills[skill], "skill", skill, lost)
        row, attribute = listed_skill(skill), attribute_of(skill)
        if (row and row.advanced) or not attribute or attribute not in self.attributes:
            return None
        return Ability(skill, self.attributes[attribute], "attribute", attribute.capitalize(), lost)

    def ability_with(self, weapon: Weapon | None) -> Ability:
        """The fitting specialisation, then the skill, then the attribute. `None` is bare hands."""
        skill = skill_name(weapon.skill) if weapon else BRAWLING
        fitting = [name for name in self.skills if _fits(name, skill, weapon)]
        if best := max(fitting, key=lambda name: self.skills[name].in_pips, default=None):
            own = Ability(
                best, self.skills[best], "specialisation", best, hindrance(self.suit, skill)
            )
            return self._with_bonus(own)
        lost = hindrance(self.suit, "dexterity")
        return self.ability(skill) or Ability(skill, self.dexterity, "attribute", "Dexterity", lost)

    def skill(self, name: str) -> Code:
        """For a skill of Dexterity or Strength, which anyone can try."""
        found = self.ability(name)
        return found.code if found else self.dexterity

    @property
    def carried(self) -> dict[str, Carried]:
        """By an id of its own: the listed weapon's, or else one made from its name."""
        return _by_key(self.weapons)

    @property
    def arms(self) -> dict[str, Weapon]:
        """By the ids of `carried`, without any that this edition lacks."""
        return {id: weapon for id, each in self.carried.items() if (weapon := each.weapon)}

    @property
    def worn(self) -> Worn | None:
        """The armour, with what its damage leaves of its figures."""
        whole = self.armour.suit if self.armour else None
        if not (self.armour and whole and self.armour_damage in ARMOUR_DAMAGE.by_id):
            return self.armour
        left = ARMOUR_DAMAGE[self.armour_damage].left_of
        return replace(self.armour, physical=left(whole.physical), energy=left(whole.energy))

    @property
    def suit(self) -> Armour | None:
        return worn.suit if (worn := self.worn) else None

    @property
    def missing_gear(self) -> list[str]:
        """The ids of the weapons and armour that this edition lacks."""
        worn = [self.armour.like] if self.armour and not self.suit else []
        return [each.like for each in self.weapons if not each.weapon] + worn

    def damage_with(self, weapon: Weapon | None) -> Code:
        return damage_code(listed_damage(weapon), self.strength, weapon.maximum if weapon else None)

    def resistance_to(self, damage_type: DamageType) -> Code:
        return self.strength.plus(protection(self.suit, damage_type, self.shields))

    @property
    def stock(self) -> dict[str, int]:
        """What can be used up: the `SUPPLIES`, and each weapon's count by its id."""
        counts = {id: each.count for id, each in self.carried.items()}
        return {key: getattr(self, key) for key in SUPPLIES} | counts

    def with_stock(self, amounts: Mapping[str, int]) -> Self:
        """With some of the `stock` at new amounts. What has gone is noted, for `reset`."""
        before = self.stock
        after = {key: amounts.get(key, amount) for key, amount in before.items()}
        spent = {key: self.spent.get(key, 0) + before[key] - after[key] for key in before}
        return replace(
            self,
            character_points=after["character_points"],
            force_points=after["force_points"],
            medpacs=after["medpacs"],
            weapons=tuple(replace(each, count=after[id]) for id, each in self.carried.items()),
            spent={key: amount for key, amount in spent.items() if amount > 0},
        )

    def having_spent_as(self, old: "Character") -> Self:
        """For an edited sheet. What was spent still counts, unless a new amount was typed."""
        same = {key for key, amount in self.stock.items() if old.stock.get(key) == amount}
        return replace(self, spent={key: old.spent[key] for key in old.spent if key in same})

    def reset(self) -> Self:
        """Healthy, with their armour repaired, and with all that they have spent."""
        full = {key: amount + self.spent.get(key, 0) for key, amount in self.stock.items()}
        within = {key: min(amount, MOST_COUNTED) for key, amount in full.items()}
        healed = self.with_stock(within).with_injury(HEALTHY).next_day()
        return replace(healed, armour_damage="", spent={}, powers_up=(), this_round=Round())

    def with_injury(self, injury: str) -> Self:
        """A new injury starts afresh: nobody has been dying of it, or been stabilised.

        A worse one drops their powers.
        """
        if injury == self.injury:
            return self
        new = replace(self, injury=injury, rounds_dying=0, stabilised=False)
        is_worse = new.state.severity > self.state.severity
        return replace(new, powers_up=after_injury(new.powers_up, injury)) if is_worse else new

    def next_day(self) -> Self:
        return replace(self, medpacs_today=0, medpacs_barred=False)


@lru_cache(maxsize=256)
def _by_key(weapons: tuple[Carried, ...]) -> dict[str, Carried]:
    found: dict[str, Carried] = {}
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for each in weapons:
        stem = "-".join(re.findall("[a-z0-9]+", each.name.lower())) or each.like or "own"
        ids = (f"{stem}-{number}" if number > 1 else stem for number in numbers[stem])
        found[next(id for id in ids if id not in found and id not in SUPPLIES)] = each
    return found


def _fits(name: str, skill: str, weapon: Weapon | None) -> bool:
    """Whether a name on the sheet is a specialisation for this weapon."""
    if weapon is None:
        return name == MARTIAL_ARTS
    under, specialisation = parts_of(name)
    if not specialisation:
        return name == weapon.name.lower() and not listed_skill(name) and name != skill
    if under != skill:
        return False
    listed = weapons_by_id().get(weapon.id, weapon)
    names = (weapon.name, weapon.specialisation, listed.name, *weapon.keywords)
    if _gist(specialisation, skill) in {_gist(each, skill) for each in names} - {""}:
        return True
    # A model, such as DL-44, fits a longer name that has all its words.
    words, own = (set(text.lower().split()) for text in (specialisation, weapon.name))
    return bool(re.search("[0-9]", specialisation)) and words <= own


def _gist(name: str, skill: str) -> str:
    """Under blaster, `Heavy blaster pistols` and `heavy pistol` are the same."""
    words = (
        re.sub("ves$", "fe", word).removesuffix("s") for word in re.findall(r"\w+", name.lower())
    )
    return "".join(word for word in words if word != skill)
