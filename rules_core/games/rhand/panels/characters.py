"""The editor of saved Rhand characters."""

from collections.abc import Mapping, Sequence

from rules_core.errors import InputError
from rules_core.forms.form import Form
from rules_core.forms.row_field import Rows
from rules_core.games.rhand import saved
from rules_core.games.rhand.forms.steps import LEVELS, SkillForm
from rules_core.games.rhand.rules.feats import name_key, skill_names
from rules_core.games.rhand.saved import RHAND_CHARACTERS, Character
from rules_core.panels.roster import Name, RosterPanel
from rules_core.text import quoted

_LEVELS = Rows("Skill Levels", row=SkillForm, noun="skill", most=LEVELS.most)


class Sheet(Form):
    name = Name("Name")
    levels = _LEVELS.optional()


def _as_rows(levels: Mapping[str, int]) -> dict[str, str]:
    rows = [{"skill": skill, "level": str(level)} for skill, level in levels.items()]
    return {"levels": _LEVELS.join(rows)}


class RhandCharacters(RosterPanel[Character]):
    id = "rhand-characters"
    document = RHAND_CHARACTERS
    editor = Sheet

    def summary(self, member: Character) -> str:
        return member.summary

    def ready_made(self) -> Sequence[Character]:
        return saved.ready_made()

    def blank_texts(self) -> Mapping[str, str]:
        return _as_rows(dict.fromkeys(skill_names()[: LEVELS.most], 0))

    def member_from(self, inputs: Mapping[str, str]) -> Character:
        sheet = Sheet(inputs)
        levels: dict[str, int] = {}
        for index, row in enumerate(sheet.levels or ()):
            if name_key(row.skill) in map(name_key, levels):
                message = f"{quoted(row.skill)} is given twice. Remove one."
                raise InputError("levels", message, (index, "skill"))
            levels[row.skill] = row.level
        return Character(name=sheet.name, levels=levels)

    def texts_of(self, member: Character) -> Mapping[str, str]:
        return _as_rows(member.levels)
