"""The panel's forms. Their texts are checked where a spreadsheet's are."""

from rules_core.forms.fields import Words
from rules_core.forms.form import Form
from rules_core.games.rhand.forms.fields import Lines, level_field


class FilterForm(Form):
    filter = Words("Find a feat or a skill")


class LevelForm(Form):
    level = level_field("Skill Level", "0")


class RowForm(Form):
    feat = Words("Feat")
    skill = Words("Skill")
    base_odds = Words(
        "Base Odds",
        hint="Such as 25, or 200 / hexes / Infiltration. Leave it blank for a capability.",
    )
    notes = Lines("Notes", height=2, hint="Numbers from the key, such as 2, or your own words.")


class SkillNameForm(Form):
    skill = Words("Name of the skill")


class PasteForm(Form):
    pasted = Lines("Or paste rows, with their header", height=4)
