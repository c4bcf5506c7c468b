"""The choices of weapons, attacks and defences that D6 calculators offer."""

from collections.abc import Mapping, Sequence

from rules_core.forms.fields import Option, row_option
from rules_core.games.d6.forms.fields import table_ruling
from rules_core.games.d6.rules.damage import Tie
from rules_core.games.d6.rules.equipment import MELEE_WEAPONS, RANGED_WEAPONS, DamageType, Weapon
from rules_core.games.d6.rules.reactions import AttackKind, Mode

ATTACK_KINDS: dict[AttackKind, str] = {
    "ranged": "Shoots",
    "armed": "Weapon or claws",
    "unarmed": "Bare hands",
}
DAMAGE_TYPES: dict[DamageType, str] = {"energy": "Energy", "physical": "Physical"}
DEFENCES: dict[Mode, str] = {"none": "No reaction", "normal": "Normal", "full": "Full"}
REACTING = {"defence": ("normal", "full")}
_TIE_READINGS: dict[Tie, str] = {
    "nothing": "Does nothing (REUP)",
    "stunned": "Stuns (earlier edition)",
}
TIE = table_ruling("A tie on damage", _TIE_READINGS)
FULL_COVERS = table_ruling(
    "A full reaction covers", {"own": "Its own type of attack", "all": "Every attack"}
)


def weapon_options() -> Sequence[Option[Weapon]]:
    groups: dict[str, Sequence[Weapon]] = {
        "Ranged": list(RANGED_WEAPONS),
        "Melee": list(MELEE_WEAPONS),
    }
    return [row_option(weapon, group) for group, weapons in groups.items() for weapon in weapons]


def weapon_damage(weapon: Weapon) -> Mapping[str, str]:
    return {
        "damage": str(weapon.damage),
        "maximum": str(weapon.maximum or ""),
        "damage_type": weapon.damage_type,
    }
