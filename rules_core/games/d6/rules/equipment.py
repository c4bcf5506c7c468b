"""Weapons, armour and ready-made characters."""

from collections.abc import Mapping
from typing import Literal

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.difficulty import BANDS, RANGES, Range
from rules_core.tables import Row, Table, row_type
from rules_core.tables.checks import refers
from rules_core.tables.rulebook import rule, rules_of
from rules_core.text import signed

DamageType = Literal["energy", "physical"]


@row_type
class Weapon(Row):
    damage: DamageCode
    damage_type: DamageType
    maximum: Code | None = None
    ruling: str = ""
    """The id of a ruling that its figures lean on."""


@row_type
class RangedWeapon(Weapon):
    short: int
    medium: int
    long: int
    fire_rate: int | None = None
    long_range_penalty: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.short < self.medium < self.long:
            raise BadValueError("`short`, `medium` and `long` must each be further than the last")

    def range_at(self, metres: float) -> Range | None:
        """`None` past long range, where nothing hits."""
        if metres < rule("d6/weapon-range").numbers["point_blank"]:
            return RANGES["point-blank"]
        ends = {"short": self.short, "medium": self.medium, "long": self.long}
        return next((RANGES[id] for id, end in ends.items() if metres <= end), None)

    def penalty_at(self, reach: Range) -> int:
        """What this weapon adds to the difficulty at that range."""
        return self.long_range_penalty if reach.id == "long" else 0

    @property
    def ranges(self) -> str:
        penalty = self.long_range_penalty
        note = f" ({signed(penalty)} difficulty at long)" if penalty else ""
        return f"{self.short} / {self.medium} / {self.long}{note}"


@row_type
class MeleeWeapon(Weapon):
    band: str
    note: str = ""
    backfires_past: int | None = None

    @property
    def difficulty(self) -> str:
        return BANDS[self.band].name

    @property
    def notes(self) -> str:
        limit = f"At most {self.maximum}." if self.maximum else ""
        backfire = f"Missing the base difficulty by more than {self.backfires_past} injures you."
        return " ".join(filter(None, [limit, self.note, backfire if self.backfires_past else ""]))


@row_type
class Armour(Row):
    physical: Code
    energy: Code
    dexterity_penalty: int = 0

    def against(self, damage_type: DamageType) -> Code:
        return self.energy if damage_type == "energy" else self.physical

    @property
    def hindrance(self) -> str:
        return f"{signed(-self.dexterity_penalty)}D" if self.dexterity_penalty else ""


@row_type
class ReadyMadeCharacter(Row):
    dexterity: Code
    strength: Code
    skills: Mapping[str, Code]
    weapon: str = ""
    armour: str = ""

    @property
    def skill_list(self) -> str:
        return ", ".join(f"{skill} {code}" for skill, code in self.skills.items())

    @property
    def gear(self) -> str:
        held = [RANGED_WEAPONS[self.weapon].name] if self.weapon else []
        return ", ".join(held + ([ARMOUR[self.armour].name] if self.armour else []))


RANGED_WEAPONS = Table(
    "d6/ranged-weapons",
    RangedWeapon,
    title="Ranged weapons",
    shown_on="d6/weapons",
    columns={
        "name": "Weapon",
        "damage": "Damage",
        "ranges": "Short / medium / long (m)",
        "fire_rate": "Fire rate",
    },
    checks=[refers("ruling", rules_of("d6"))],
)
MELEE_WEAPONS = Table(
    "d6/melee-weapons",
    MeleeWeapon,
    title="Melee weapons",
    shown_on="d6/weapons",
    columns={"name": "Weapon", "difficulty": "Difficulty", "damage": "Damage", "notes": "Notes"},
    checks=[refers("band", BANDS), refers("ruling", rules_of("d6"))],
)
ARMOUR = Table(
    "d6/armour",
    Armour,
    title="Armour",
    shown_on="d6/weapons",
    columns={
        "name": "Armour",
        "physical": "Physical",
        "energy": "Energy",
        "hindrance": "Dexterity and its skills",
    },
)
CHARACTERS = Table(
    "d6/characters",
    ReadyMadeCharacter,
    title="Ready-made characters",
    shown_on="d6/weapons",
    columns={
        "name": "Character",
        "dexterity": "Dexterity",
        "strength": "Strength",
        "skill_list": "Skills, before armour",
        "gear": "Gear",
    },
    checks=[refers("weapon", RANGED_WEAPONS), refers("armour", ARMOUR)],
)
