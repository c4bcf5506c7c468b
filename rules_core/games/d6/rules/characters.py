"""A character's sheet: which code a task uses, and what armour takes from it."""

from collections.abc import Mapping
from dataclasses import field

from rules_core.games.d6.rules.blows import damage_code, listed_damage, protection
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.equipment import (
    ARMOUR,
    MELEE_WEAPONS,
    RANGED_WEAPONS,
    Armour,
    DamageType,
    RangedWeapon,
    Weapon,
)
from rules_core.tables import row_type

DEXTERITY_SKILLS = (
    "blaster",
    "dodge",
    "brawling parry",
    "melee combat",
    "melee parry",
    "lightsaber",
)
STRENGTH_SKILLS = ("brawling", "martial arts")


def weapons_by_id() -> dict[str, Weapon]:
    return {**RANGED_WEAPONS.by_id, **MELEE_WEAPONS.by_id}


@row_type
class Character:
    """Codes are as on the sheet, before the armour's Dexterity penalty."""

    name: str
    dexterity: Code
    strength: Code
    skills: Mapping[str, Code] = field(default_factory=dict)
    """By name, in lower case."""
    weapons: tuple[str, ...] = ()
    armour: str = ""

    def skill(self, name: str) -> Code:
        """For a combat skill, which falls back on its attribute."""
        if name in self.skills:
            return self.skills[name]
        if name == "martial arts":
            return self.skill("brawling")
        return self.strength if name in STRENGTH_SKILLS else self.dexterity

    def skill_with(self, weapon: Weapon | None) -> str:
        """The skill's name. One that is named after the weapon comes first."""
        if weapon is None:
            return "brawling"
        if (own := weapon.name.lower()) in (*self.skills, *DEXTERITY_SKILLS):
            return own
        return "blaster" if isinstance(weapon, RangedWeapon) else "melee combat"

    @property
    def suit(self) -> Armour | None:
        return ARMOUR.by_id.get(self.armour)

    def hindrance(self, skill: str) -> int:
        """The dice that armour takes from a combat skill. It hinders only Dexterity's."""
        return self.suit.dexterity_penalty if self.suit and skill not in STRENGTH_SKILLS else 0

    def damage_with(self, weapon: Weapon | None, instead: DamageCode | None = None) -> Code:
        maximum = (instead and instead.maximum) or (weapon.maximum if weapon else None)
        return damage_code(instead or listed_damage(weapon), self.strength, maximum)

    def resistance_to(self, damage_type: DamageType) -> Code:
        return self.strength.plus(protection(self.suit, damage_type))
