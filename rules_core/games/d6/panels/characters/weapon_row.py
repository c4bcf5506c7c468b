"""One weapon in the editor: a listed one, with whatever the reader changes, or their own."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

from rules_core.errors import InputError
from rules_core.fights.fields import as_texts
from rules_core.forms.fields import Choice, Option, Whole, Words, one_of, rows_of
from rules_core.forms.form import Field, Form
from rules_core.games.d6.forms.combat_fields import DAMAGE_TYPES, every_weapon_option
from rules_core.games.d6.forms.fields import AnyCodeField, DieCodeField
from rules_core.games.d6.rules.codes import DamageCode
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.equipment import (
    FireRate,
    RangedWeapon,
    Ranges,
    Weapon,
    weapons_by_id,
)
from rules_core.games.d6.rules.gear import MOST_COUNTED, WEAPON_KINDS, Carried, Radii
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import skill_name
from rules_core.panels.kept_choice import keeping
from rules_core.panels.roster import Name

_CHANGE, _MORE = "Name, damage and ranges", "Other changes"
_AS_LISTED = "As listed"
_CHANGES = tuple(
    it.name for it in fields(Carried) if it.name not in ("like", "count", "damage", "ranges")
)


class _Damage(DieCodeField[DamageCode]):
    def parse(self, text: str) -> DamageCode:
        return DamageCode.parse(text)


class _Ranges(Field[Ranges]):
    def parse(self, text: str) -> Ranges:
        return Ranges.parse(text)


class _Radii(Field[Radii]):
    def parse(self, text: str) -> Radii:
        return Radii.parse(text)


class _FireRate(Field[FireRate]):
    def parse(self, text: str) -> FireRate:
        return FireRate.parse(text)


def _listed_figures(weapon: Weapon) -> Mapping[str, str]:
    ranges = str(weapon.ends) if isinstance(weapon, RangedWeapon) else ""
    return {"damage": str(weapon.damage), "ranges": ranges}


def _skills() -> Sequence[Option[str]]:
    names = sorted({weapon.skill for weapon in weapons_by_id().values()})
    return [Option(name, name.capitalize(), name) for name in names]


def _yes_or_no(label: str) -> Field[bool | None]:
    options = [Option("yes", "Yes", True), Option("no", "No", False)]
    return Choice(label, options=lambda: options, blank_label=_AS_LISTED, fold=_MORE).optional()


class WeaponRow(Form):
    like = keeping(
        Choice(
            "Weapon",
            options=every_weapon_option,
            fills=_listed_figures,
            owns=_CHANGES,
            blank_label="Your own",
        )
    ).optional()
    count = Whole("How many", "1", high=MOST_COUNTED)
    name = Name("Its name", fold=_CHANGE).optional()
    damage = _Damage("Damage", fold=_CHANGE, hint="Such as 4D+1, STR+1D or 5D (stun).").optional()
    ranges = _Ranges(
        "Ranges (m)",
        fold=_CHANGE,
        hint="Where short, medium and long range end, such as 10/30/120.",
    ).optional()
    kind = Choice(
        "Kind of weapon", options=rows_of(WEAPON_KINDS), blank_label=_AS_LISTED, fold=_MORE
    ).optional()
    skill = Choice(
        "Its skill", options=_skills, own=skill_name, blank_label=_AS_LISTED, fold=_MORE
    ).optional()
    specialisation = Words("Specialisation that covers it", fold=_MORE)
    damage_type = Choice(
        "Kind of damage", options=one_of(DAMAGE_TYPES), blank_label=_AS_LISTED, fold=_MORE
    ).optional()
    band = keeping(
        Choice("Melee difficulty", options=rows_of(BANDS), blank_label=_AS_LISTED, fold=_MORE)
    ).optional()
    radii = _Radii(
        "Blast radii (m)", fold=_MORE, hint="Where each ring of the blast ends, such as 2/4/6/10."
    ).optional()
    fire_rate = _FireRate(
        "Fire rate",
        fold=_MORE,
        hint="Shots a round, such as 2. Write 1/3 for one every three rounds, and 0 for no limit.",
    ).optional()
    ammo = Whole("Shots before reloading", high=MOST_COUNTED, fold=_MORE).optional()
    fire_control = AnyCodeField("Fire control", fold=_MORE).optional()
    aim_bonus = AnyCodeField("Extra dice when aimed", fold=_MORE).optional()
    stun_setting = _yes_or_no("Can be set to stun")
    entangles = _yes_or_no("Entangles")
    scale = keeping(
        Choice(
            "Its scale", options=rows_of(SCALES), blank_label="The same as its user's", fold=_MORE
        )
    ).optional()
    note = Words("Note", fold=_MORE)

    def check(self) -> None:
        if not self.like and not self.name:
            raise InputError("name", "Choose a weapon from the list, or give your own a name.")
        if not self.like and not self.damage:
            raise InputError("damage", "Your own weapon needs its damage. Try 4D, or STR+1D.")
        weapon = self._as_typed().weapon
        if weapon and self.was_given("ranges") and not isinstance(weapon, RangedWeapon):
            raise InputError("ranges", "A melee weapon has no ranges. Clear them, or set its kind.")
        if weapon and weapon.rings and len(self.radii or weapon.radii) != len(weapon.rings):
            text = "A blast needs one radius for each code of its damage, as in 5D/4D with 2/4."
            raise InputError("radii", text)

    def _as_typed(self) -> Carried:
        values = {key: getattr(self, key) for key in self.fields}
        values |= {key: values[key] and values[key].id for key in ("like", "kind", "band", "scale")}
        return Carried(**{key: value for key, value in values.items() if value is not None})

    def carried(self) -> Carried:
        return self._as_typed().simplified()


def weapon_texts(carried: Carried) -> dict[str, str]:
    listed = weapons_by_id().get(carried.like)
    shown = _listed_figures(listed) if listed and not carried.kind else {}
    return as_texts({"like": carried.like, "count": carried.count, **shown, **carried.changes})
