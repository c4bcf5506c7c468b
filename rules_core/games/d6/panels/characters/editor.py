"""The form that edits a whole sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

from rules_core.errors import InputError
from rules_core.fights.fields import as_texts
from rules_core.forms.fields import (
    Choice,
    Option,
    Paragraphs,
    Switch,
    Whole,
    Words,
    row_option,
    rows_of,
)
from rules_core.forms.form import Field, Form
from rules_core.forms.row_field import Rows
from rules_core.games.d6.forms.fields import MOST_ACTIONS, AnyCodeField, CodeField
from rules_core.games.d6.panels.characters.weapon_row import WeaponRow, weapon_texts
from rules_core.games.d6.rules.characters import HEALTHY, MOST_CREDITS, Character
from rules_core.games.d6.rules.codes import MOST_DICE, Code
from rules_core.games.d6.rules.equipment import ARMOUR, CHARACTER_SCALE, Armour
from rules_core.games.d6.rules.force.powers import POWERS
from rules_core.games.d6.rules.gear import MOST_COUNTED, MOST_WEAPONS, Worn
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.martial_arts import TECHNIQUES
from rules_core.games.d6.rules.other_harm import ARMOUR_DAMAGE
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import SKILLS, parts_of, skill_name
from rules_core.panels.kept_choice import keeping
from rules_core.panels.roster import Name
from rules_core.text import quoted

_ATTRIBUTES, _POINTS = "Attributes, before armour", "Points and wounds"
_OWN_ARMOUR, _MORE = "Change the armour, or make your own", "Martial arts, scale and more"
_ARMOUR_KEYS = ("name", "physical", "energy", "dexterity_penalty", "perception_penalty", "note")
_ABOUT_THE_SUIT = ("armour_name", "armour_note", "armour_damage", "armour_natural")
_FORCE = "The Force"
_OWN_SUIT = "your-own"


def skill_options() -> Sequence[Option[str]]:
    return [Option(row.key, row.name, row.key, row.falls_under) for row in SKILLS]


def _powers() -> Sequence[Option[str]]:
    return [Option(row.id, row.name, row.id) for row in sorted(POWERS, key=lambda it: it.name)]


def _damages() -> Sequence[Option[str]]:
    return [Option(row.id, row.name, row.id) for row in ARMOUR_DAMAGE]


def _suits() -> Sequence[Option[Any]]:
    return [*map(row_option, ARMOUR), Option(_OWN_SUIT, "Your own", None)]


def _protection(suit: Armour | None) -> Mapping[str, str]:
    if not suit:
        return {}
    keys = ("physical", "energy", "dexterity_penalty", "perception_penalty")
    return {f"armour_{key}": str(getattr(suit, key)) for key in keys}


def _count(label: str, **layout: Any) -> Whole:
    return Whole(label, "0", high=MOST_COUNTED, **layout)


def _dice_lost(label: str) -> Field[int | None]:
    return Whole(label, high=MOST_DICE, units=("d",), fold=_OWN_ARMOUR).optional()


class SkillRow(Form):
    skill = Choice("Skill", options=skill_options, own=str, blank_label="Choose…").optional()
    code = CodeField("Dice", "3D")
    specialisation = Words("Specialisation, if any")

    def check(self) -> None:
        if not self.skill:
            raise InputError("skill", "Choose a skill, or remove this row.")

    @property
    def name(self) -> str:
        return skill_name(": ".join(filter(None, [self.skill, self.specialisation])))


class TechniqueRow(Form):
    technique = keeping(Choice("Technique", options=rows_of(TECHNIQUES)))


class PowerRow(Form):
    power = Choice("Power", options=_powers, own=str)


class Sheet(Form):
    name = Name("Name")
    type = Words("Type", hint="Such as Smuggler.")
    species = Words("Species")
    dexterity = AnyCodeField("Dexterity", "2D", group=_ATTRIBUTES)
    knowledge = AnyCodeField("Knowledge", group=_ATTRIBUTES).optional()
    mechanical = AnyCodeField("Mechanical", group=_ATTRIBUTES).optional()
    perception = AnyCodeField("Perception", group=_ATTRIBUTES).optional()
    strength = AnyCodeField("Strength", "2D", group=_ATTRIBUTES)
    technical = AnyCodeField("Technical", group=_ATTRIBUTES).optional()
    skills = Rows(
        "Skills",
        row=SkillRow,
        noun="skill",
        most=200,
        starts_blank=True,
        hint="Control, sense and alter are here too. A skill that isn't listed uses its attribute.",
    ).optional()
    weapons = Rows(
        "Weapons", row=WeaponRow, noun="weapon", most=MOST_WEAPONS, starts_blank=True
    ).optional()
    armour = keeping(
        Choice("Armour", options=_suits, fills=_protection, owns=_ABOUT_THE_SUIT)
    ).optional()
    move = Whole("Move, in metres a round", high=MOST_COUNTED).optional()
    party = Switch("In the party", "no")
    character_points = _count("Character Points", group=_POINTS)
    force_points = _count("Force Points", group=_POINTS)
    credits = Whole("Credits", "0", high=MOST_CREDITS, group=_POINTS)
    medpacs = _count("Medpacs", group=_POINTS)
    injury = keeping(Choice("Wounds", HEALTHY, options=rows_of(INJURIES), group=_POINTS))
    equipment = Paragraphs("Other equipment", hint="One thing to a line.")
    notes = Paragraphs("Notes")

    armour_name = Name("Armour's name", fold=_OWN_ARMOUR).optional()
    armour_physical = AnyCodeField("Dice against physical damage", fold=_OWN_ARMOUR).optional()
    armour_energy = AnyCodeField("Dice against energy damage", fold=_OWN_ARMOUR).optional()
    armour_dexterity_penalty = _dice_lost("Dice lost from Dexterity")
    armour_perception_penalty = _dice_lost("Dice lost from Perception")
    armour_natural = Switch("It is a creature's own hide or shell", "no", fold=_OWN_ARMOUR)
    armour_damage = Choice(
        "Worst wound that has damaged it",
        options=_damages,
        blank_label="Not damaged",
        fold=_OWN_ARMOUR,
    ).optional()
    armour_note = Words("Armour's note", fold=_OWN_ARMOUR)

    force_sensitive = Switch("Force-sensitive", "no", fold=_FORCE)
    dark_side_points = _count("Dark Side Points", fold=_FORCE)
    powers = Rows(
        "Powers",
        row=PowerRow,
        noun="power",
        hint="With none listed, control and sense give lightsaber combat.",
        most=200,
        distinct=True,
        fold=_FORCE,
    ).optional()

    techniques = Rows(
        "Martial arts techniques",
        row=TechniqueRow,
        noun="technique",
        most=100,
        distinct=True,
        fold=_MORE,
    ).optional()
    scale = keeping(Choice("Scale", CHARACTER_SCALE, options=rows_of(SCALES), fold=_MORE))
    shields = AnyCodeField(
        "Shields", fold=_MORE, hint="These dice add to Strength when resisting damage."
    ).optional()
    initiative_bonus = AnyCodeField("Initiative bonus", fold=_MORE).optional()
    actions_without_penalty = Whole(
        "Actions without penalty", "1", low=1, high=MOST_ACTIONS, fold=_MORE
    )

    def character(self) -> Character:
        values: dict[str, Any] = {
            each.name: getattr(self, each.name)
            for each in fields(Character)
            if each.name in self.fields
        }
        lines = (" ".join(line.split()) for line in self.equipment.splitlines())
        values.update(
            {
                "skills": self._codes(),
                "weapons": tuple(row.carried() for row in self.weapons or ()),
                "armour": self._worn(),
                "injury": self.injury.id,
                "armour_damage": self.armour_damage or "",
                "scale": self.scale.id,
                "powers": tuple(dict.fromkeys(row.power for row in self.powers or ())) or None,
                "equipment": tuple(filter(None, lines)),
                "techniques": tuple(
                    dict.fromkeys(row.technique.id for row in self.techniques or ())
                ),
            }
        )
        return Character(**values)

    def _codes(self) -> dict[str, Code]:
        codes = {}
        for index, row in enumerate(self.skills or ()):
            if row.name in codes:
                message = f"{quoted(row.name)} is given twice. Remove one."
                raise InputError("skills", message, (index, "skill"))
            codes[row.name] = row.code
        return codes

    def _worn(self) -> Worn | None:
        given = {key: getattr(self, f"armour_{key}") for key in _ARMOUR_KEYS}
        own = {key: value for key, value in given.items() if value not in (None, "")}
        if self.armour:
            return Worn(like=self.armour.id, natural=self.armour_natural, **own).simplified()
        named = {"name": "Armour", **own}
        return Worn(natural=self.armour_natural, **named).simplified() if own else None


def _joined(key: str, rows: list[dict[str, str]]) -> str:
    field = Sheet.fields[key]
    assert isinstance(field, Rows)
    return field.join(rows)


def texts_of(who: Character) -> dict[str, str]:
    """The form's texts, but for the name."""
    texts = as_texts({key: it for key, it in vars(who).items() if key in Sheet.fields})
    del texts["name"]
    skills = [
        dict(zip(("skill", "specialisation"), parts_of(name), strict=True), code=str(code))
        for name, code in who.skills.items()
    ]
    worn = who.armour.changes if who.armour else {}
    return texts | {
        "skills": _joined("skills", skills),
        "weapons": _joined("weapons", list(map(weapon_texts, who.weapons))),
        "techniques": _joined("techniques", [{"technique": id} for id in who.techniques]),
        "powers": _joined("powers", [{"power": id} for id in who.powers or ()]),
        "armour_natural": "yes" if who.armour and who.armour.natural else "no",
        "equipment": "\n".join(who.equipment),
        "armour": (who.armour.like or _OWN_SUIT) if who.armour else "",
        **(_protection(who.armour.suit) if who.armour and who.armour.suit else {}),
        **{f"armour_{key}": str(value) for key, value in worn.items()},
    }
