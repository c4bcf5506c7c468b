"""Saved characters in the Rhand calculators."""

from collections.abc import Iterator

from rules_core.errors import BadValueError
from rules_core.forms import catalogue
from rules_core.forms.fills import Fill, Inputs, SavedFills
from rules_core.games.rhand.forms.steps import LEVELS
from rules_core.games.rhand.rules.feats import INFILTRATION
from rules_core.games.rhand.saved import RHAND_CHARACTERS, Character, ready_made

_SPOTTING = "Traps and Spotting"


def _level(character: Character, label: str, key: str, skill: str) -> Fill:
    level = character.level(skill)
    return Fill(label, {key: str(level)}, f"{skill} {level}")


def _skill_of_feat(calculator: str, inputs: Inputs) -> str:
    try:
        feat = catalogue.find(calculator).fields["feat"].read(inputs.get("feat", ""))
    except BadValueError:
        return ""
    return feat.skill if feat else ""


def _action(character: Character, inputs: Inputs) -> Iterator[Fill]:
    if skill := _skill_of_feat("rhand-action", inputs):
        yield _level(character, "For this feat", "level", skill)
    else:
        yield Fill("For this feat", {}, "pick a feat first, or tap a skill")
    for name in character.levels:
        yield _level(character, f"{name} {character.level(name)}", "level", name)


def _spotting(character: Character, inputs: Inputs) -> Iterator[Fill]:
    yield _level(character, "Target", "infiltration", INFILTRATION)
    skill = _skill_of_feat("rhand-spotting", inputs) or _SPOTTING
    yield _level(character, "Watcher", "level", skill)


def _plan(character: Character, inputs: Inputs) -> Iterator[Fill]:
    # A blank list would mean the default, which is Derek's.
    levels = character.levels or {INFILTRATION: 0}
    rows = [{"skill": skill, "level": str(level)} for skill, level in levels.items()]
    yield Fill("Tries the plan", {"levels": LEVELS.join(rows)}, character.summary)


FILLS = SavedFills(
    RHAND_CHARACTERS,
    "character",
    ready_made,
    {"rhand-action": _action, "rhand-spotting": _spotting, "rhand-plan": _plan},
)
