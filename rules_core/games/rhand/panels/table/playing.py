"""Whose Skill Levels the section uses. The table and the saved characters both offer the choice."""

from dataclasses import replace
from typing import Any

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, one_of
from rules_core.forms.form import form_of
from rules_core.games.rhand.homebrew.collection import Homebrew
from rules_core.games.rhand.saved import RHAND_CHARACTERS, Characters
from rules_core.panels import Change, Event, Panel
from rules_core.render.html import Html
from rules_core.storage.members import named
from rules_core.text import quoted


def everyone(saved: Characters, rows: Homebrew) -> Characters:
    return saved.joined_by(rows.former_levels, rows.skill_names) if rows.former_levels else saved


def characters_of(table: Panel[Homebrew]) -> Characters:
    return everyone(table.read(RHAND_CHARACTERS), table.value)


def draw_choice(panel: Panel[Any], saved: Characters) -> Html | None:
    if not saved.members:
        return None
    names = one_of({member.name: member.name for member in saved.members})
    choice = Choice("Your character", options=names, blank_label="Nobody").optional()
    texts = {"playing": saved.own.name if saved.own else ""}
    return panel.form("play", form_of({"playing": choice}), texts, live=True)


def chosen(saved: Characters, event: Event) -> Change[Characters]:
    name = event.inputs.get("playing", "")
    if name and not named(saved.members, name):
        raise InputError("playing", f"{quoted(name)} is no longer saved.")
    return Change(replace(saved, chosen=name), f"You are playing {name or 'nobody'}.")
