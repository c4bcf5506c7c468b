"""The choices of a weapon and of armour, which also take one as a stat block would give it."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from rules_core.errors import BadValueError
from rules_core.forms.fields import Choice, Option, rows_of
from rules_core.forms.form import Field
from rules_core.games.d6.forms.combat_fields import every_weapon_option
from rules_core.games.d6.rules.equipment import ARMOUR, GRENADES, Armour, RangedWeapon, Weapon
from rules_core.tables.library import per_edition

T = TypeVar("T")


class _GearChoice(Choice[T]):
    longest: ClassVar[int] = 1000


def weapon_field(*, blasts: bool = False, **layout: Any) -> Field[Weapon | None]:
    """A net does no damage, and a blast is not aimed at anyone, so a calculator may lack them."""

    def suits(weapon: Weapon) -> bool:
        return weapon.strikes or (blasts and not weapon.entangles)

    def own(text: str) -> Weapon:
        # Imported late, because most questions never need the reader.
        from rules_core.games.d6.stat_blocks.gear_text import read_weapon

        if not suits(weapon := read_weapon(text)):
            other = "escaping" if weapon.entangles else "grenades"
            raise BadValueError(
                f"This weapon is for the calculator on {other}. Try Blaster pistol."
            )
        return weapon

    return _GearChoice(
        "Weapon",
        options=per_edition(lambda: [each for each in every_weapon_option() if suits(each.value)]),
        own=own,
        blank_label="Any other",
        **layout,
    ).optional()


def grenade_field(**layout: Any) -> Field[RangedWeapon | None]:
    def own(text: str) -> RangedWeapon:
        from rules_core.games.d6.stat_blocks.gear_text import read_weapon

        weapon = read_weapon(text)
        if not isinstance(weapon, RangedWeapon) or not weapon.radii:
            raise BadValueError("This weapon has no blast radius. Try Fragmentation grenade.")
        return weapon

    options: Callable[[], Sequence[Option[RangedWeapon]]] = rows_of(GRENADES)
    return _GearChoice(
        "Grenade", options=options, own=own, blank_label="Any other", **layout
    ).optional()


def suit_field(label: str, **layout: Any) -> Field[Armour | None]:
    def own(text: str) -> Armour:
        from rules_core.games.d6.stat_blocks.gear_text import read_suit

        return read_suit(text)

    return _GearChoice(label, options=rows_of(ARMOUR), own=own, **layout).optional()
