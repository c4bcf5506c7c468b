"""The editor of saved D6 characters."""

from collections.abc import Mapping, Sequence

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, rows_of
from rules_core.forms.form import Form
from rules_core.forms.row_field import Rows
from rules_core.games.d6 import saved
from rules_core.games.d6.forms.combat_fields import weapon_options
from rules_core.games.d6.forms.fields import CodeField
from rules_core.games.d6.rules.characters import DEXTERITY_SKILLS, STRENGTH_SKILLS, Character
from rules_core.games.d6.rules.equipment import ARMOUR
from rules_core.games.d6.saved import D6_CHARACTERS
from rules_core.panels.kept_choice import keeping
from rules_core.panels.roster import Name, RosterPanel
from rules_core.text import quoted

_CLOSE_COMBAT = "Close combat skills"
_KEYS = {skill: skill.replace(" ", "_") for skill in (*DEXTERITY_SKILLS, *STRENGTH_SKILLS)}


class Carried(Form):
    weapon = keeping(Choice("Weapon", "blaster-pistol", options=weapon_options))


class OtherSkill(Form):
    skill = Name("Skill")
    code = CodeField("Dice", "3D")


class Sheet(Form):
    name = Name("Name")
    dexterity = CodeField("Dexterity", "2D", hint="Give all codes before any armour penalty.")
    strength = CodeField("Strength", "2D")
    blaster = CodeField("Blaster", hint="A skill left blank uses its attribute.").optional()
    dodge = CodeField("Dodge").optional()
    armour = keeping(Choice("Armour", options=rows_of(ARMOUR))).optional()
    weapons = Rows("Weapons", row=Carried, noun="weapon", most=10).optional()
    brawling = CodeField("Brawling", fold=_CLOSE_COMBAT).optional()
    brawling_parry = CodeField("Brawling parry", fold=_CLOSE_COMBAT).optional()
    martial_arts = CodeField("Martial arts", fold=_CLOSE_COMBAT).optional()
    melee_combat = CodeField("Melee combat", fold=_CLOSE_COMBAT).optional()
    melee_parry = CodeField("Melee parry", fold=_CLOSE_COMBAT).optional()
    lightsaber = CodeField("Lightsaber", fold=_CLOSE_COMBAT).optional()
    others = Rows(
        "Skills",
        row=OtherSkill,
        noun="skill",
        most=60,
        fold="Other skills",
        hint="Attacks use a skill that is named after the weapon, such as bowcaster.",
    ).optional()


def _joined(key: str, rows: list[dict[str, str]]) -> str:
    field = Sheet.fields[key]
    assert isinstance(field, Rows)
    return field.join(rows)


class D6Characters(RosterPanel[Character]):
    id = "d6-characters"
    document = D6_CHARACTERS
    editor = Sheet

    def summary(self, member: Character) -> str:
        return saved.summary(member)

    def missing(self, member: Character) -> Sequence[str]:
        return saved.missing_gear(member)

    def ready_made(self) -> Sequence[Character]:
        return saved.ready_made()

    def member_from(self, inputs: Mapping[str, str]) -> Character:
        sheet = Sheet(inputs)
        skills = {skill: code for skill, key in _KEYS.items() if (code := getattr(sheet, key))}
        for index, row in enumerate(sheet.others or ()):
            if row.skill.lower() in skills:
                message = f"{quoted(row.skill)} is given twice. Remove one."
                raise InputError("others", message, (index, "skill"))
            skills[row.skill.lower()] = row.code
        return Character(
            name=sheet.name,
            dexterity=sheet.dexterity,
            strength=sheet.strength,
            skills=skills,
            weapons=tuple(dict.fromkeys(row.weapon.id for row in sheet.weapons or ())),
            armour=sheet.armour.id if sheet.armour else "",
        )

    def texts_of(self, member: Character) -> Mapping[str, str]:
        codes = {skill: str(code) for skill, code in member.skills.items()}
        others = [{"skill": skill, "code": codes[skill]} for skill in codes if skill not in _KEYS]
        return {
            "dexterity": str(member.dexterity),
            "strength": str(member.strength),
            "armour": member.armour,
            "weapons": _joined("weapons", [{"weapon": id} for id in member.weapons]),
            "others": _joined("others", others),
            **{key: codes.get(skill, "") for skill, key in _KEYS.items()},
        }
