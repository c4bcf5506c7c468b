"""Adding, changing and deleting the reader's rows and skills."""

from dataclasses import replace

from rules_core.errors import BadValueError, InputError
from rules_core.games.rhand.homebrew.collection import Homebrew
from rules_core.games.rhand.homebrew.rows import BadCellError, OwnRow, checked_name
from rules_core.games.rhand.panels.table.forms import FilterForm, LevelForm
from rules_core.games.rhand.panels.table.playing import characters_of, chosen
from rules_core.games.rhand.rules.feats import FEATS, name_key
from rules_core.games.rhand.saved import RHAND_CHARACTERS, Characters
from rules_core.panels import Change, Event, Panel
from rules_core.spreadsheet import MOST_ROWS
from rules_core.text import counted, quoted

CLOSED = dict.fromkeys(("editor", *OwnRow._fields), "")


def _row_in(event: Event) -> OwnRow:
    """An event's row, known by all its cells so that another tab can't redirect an edit."""
    return OwnRow(*(event.args.get(key, "") for key in OwnRow._fields))


def typed_row(event: Event) -> OwnRow:
    try:
        return OwnRow.checked(*(event.inputs.get(key, "") for key in OwnRow._fields))
    except BadCellError as fault:
        raise InputError(fault.column, str(fault)) from None


def typed_skill(text: str, key: str = "skill") -> str:
    """A skill's name. A fault in it is shown at the field of that key."""
    try:
        return checked_name("skill", text)
    except BadCellError as fault:
        raise InputError(key, str(fault)) from None


def save_row(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    row, old = typed_row(event), _row_in(event)
    changed = panel.value.with_row(row, instead_of=old)
    if len(changed.rows) > MOST_ROWS:
        raise InputError("feat", f"The limit is {MOST_ROWS:,} rows of your own. Delete one first.")
    verb = "Changed" if old in panel.value.rows else "Added"
    return Change(changed, f"{verb} {quoted(row.feat)}.", CLOSED)


def delete_row(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    if (row := _row_in(event)) not in panel.value.rows:
        raise InputError("", f"{quoted(row.feat)} has already been changed or deleted.")
    return Change(panel.value.without_row(row), f"Deleted {quoted(row.feat)}.", CLOSED)


def save_skill(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    name = typed_skill(event.inputs.get("skill", ""))
    if old := event.args.get("skill"):
        if name_key(name) != name_key(old):
            name = panel.value.spellings([name])[name]
        said = f"Renamed {quoted(old)} to {quoted(name)}."
        change = Change(panel.value.with_skill_renamed(old, name), said, CLOSED)
        return _with(characters_of(panel).with_skill_renamed(old, name), change)
    if name_key(name) in {*panel.value.by_skill, *(name_key(feat.skill) for feat in FEATS)}:
        raise InputError("skill", f"The table already has {quoted(name)}. Add a row to it instead.")
    return Change(panel.value.with_skill(name), f"Added the skill {quoted(name)}.", CLOSED)


def delete_skill(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    name = event.args["skill"]
    count = len(panel.value.by_skill.get(name_key(name), ()))
    rows = f"your {counted(count, 'row')} under " if count else ""
    said = f"Deleted {rows}{quoted(name)}."
    return Change(panel.value.without_skill(name), said, CLOSED)


def _with(saved: Characters | None, change: Change[Homebrew]) -> Change[Homebrew]:
    return replace(change, also={RHAND_CHARACTERS.name: saved})


def set_level(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    skill, level = event.args["skill"], LevelForm(event.inputs).level
    try:
        saved = characters_of(panel).with_own_level(skill, level)
    except BadValueError:
        raise InputError(
            "level",
            "There is no room to save another character. Choose one under “Your character”.",
        ) from None
    name = saved.find(saved.chosen or "").name
    return _with(saved, Change(said=f"{name} has {quoted(skill)} at level {level}."))


def play(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    choice = chosen(characters_of(panel), event)
    return _with(choice.value, Change(said=choice.said))


def set_filter(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    return Change(view={"filter": FilterForm(event.inputs).filter, "page": ""})
