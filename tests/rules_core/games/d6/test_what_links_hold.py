"""A sheet in a link has no notes unless they are ticked in, and no host sees it."""

import re
from dataclasses import replace
from html import unescape
from urllib.parse import urlsplit

import pytest

from rules_core import InputError, calculate
from rules_core.forms.fills import every_fills
from rules_core.games.d6.encounter.form import EncounterForm, entrant_text
from rules_core.games.d6.panels.characters.panel import D6Characters
from rules_core.games.d6.panels.sheet.panel import D6Sheet
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.saved import Characters
from rules_core.games.d6.stat_blocks.writer import stat_block
from rules_core.panels import Event
from rules_core.render.html import joined

SPY = Character(
    name="Ila",
    dexterity=Code(3),
    strength=Code(3),
    weapons=(Carried(like="blaster-pistol", name="Lucky", note="secret one"),),
    armour=Worn(like="blast-vest", note="secret two"),
    notes="secret three",
)


def after(panel, name, args=None, /, **inputs):
    return panel.after(panel.update(Event(name, args or {}, inputs)))


def attributes(panel, names):
    return [unescape(it) for it in re.findall(rf' (?:{names})="([^"]+)"', joined(panel.draw()))]


@pytest.fixture
def pasted():
    return after(after(D6Characters(Characters()), "paste"), "read", text=stat_block(SPY))


@pytest.fixture
def sheet(pasted):
    saved = after(pasted, "keep", {"at": "0"})
    return D6Sheet(saved.value, {"who": saved.value.members[0].record_id})


def test_no_link_has_notes_or_tells_the_host_anything(pasted, sheet):
    links = [*attributes(pasted, "href|data-link"), *attributes(sheet, "href|data-link")]
    assert sum("Lucky" in link for link in links) >= 1
    assert [link for link in links if "secret" in link or urlsplit(link).query] == []


def test_no_calculator_is_given_a_note():
    parts = filter(None, every_fills("d6")[0].parts.values())
    assert "secret" not in str([fill.values for part in parts for fill in part(SPY, {})])
    (squad,) = EncounterForm({"a": entrant_text(Fighter.of(SPY))}).a
    assert "Lucky" in repr(squad.fighter)
    assert "secret" not in repr(squad.fighter)


def test_a_sheet_with_a_count_that_a_fight_would_overflow_is_refused():
    dazed = entrant_text(replace(Fighter.of(SPY), stuns=999_999))
    with pytest.raises(InputError, match="`stuns` must be from 0 to 9,999") as refusal:
        calculate("d6-encounter", {"a": dazed, "b": "thug"})
    assert refusal.value.field == "a"
