import json
import re
from html import unescape

import pytest

from rules_core import InputError
from rules_core.games.rhand.homebrew.collection import Homebrew
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.panels.table.panel import RhandTable
from tests.support.panel_steps import after, drawn

RIVER = OwnRow("Swimming", "Cross a river", "25", "2")
FLOAT = OwnRow("Swimming", "Float all day")
DOUBTFUL = "Lore\n7 READ\n9 LIFT ABOUT HALF 20 STONE 2)\n10 / 20 SPELL\n6 WRITE"


def pasted(text, *rows):
    return after(RhandTable(Homebrew(rows)), "read-paste", pasted=text)


def tap(panel, label, **inputs):
    """Presses the first button that starts with these words."""
    pattern = r'<button[^>]* data-event="([^"]+)"(?: data-args="([^"]+)")?[^>]*>' + label
    event, args = re.search(pattern, drawn(panel)).groups()
    return after(panel, event, json.loads(unescape(args or "{}")), **inputs)


def mend(panel, **cells):
    return after(panel, "mend", {"places": panel.view["mending"]}, **cells)


def feats(panel):
    return [row.feat for row in panel.value.rows]


def test_doubtful_rows_are_answered_and_mended_in_place():
    panel = tap(tap(pasted(DOUBTFUL), "One row"), "Mend")
    assert 'value="10 / 20"' in drawn(panel)
    with pytest.raises(InputError, match="Base Odds"):
        mend(panel, skill="Lore", feat="Spell", base_odds="10 /")
    panel = mend(panel, skill="Lore", feat="Spell", base_odds="10")
    assert panel.value.rows == ()
    panel = tap(panel, "Import these rows")
    assert feats(panel) == ["Read", "Lift about half 20 stone", "Spell", "Write"]
    assert "Preview." not in drawn(panel)


def test_the_rest_is_imported_and_the_questions_stay():
    panel = tap(pasted(DOUBTFUL), "Import the rest")
    assert feats(panel) == ["Read", "Write"]
    panel = tap(tap(tap(panel, "A new row"), "Skip"), "Import these rows")
    assert feats(panel) == ["Read", "Write", "Lift about half", "Stone"]


def test_an_answer_can_be_taken_back():
    skipped = tap(pasted(DOUBTFUL), "Skip both")
    assert "Does a new row start" not in drawn(skipped)
    assert "Does a new row start" in drawn(after(skipped, "ask-again", {"places": "2 3"}))


def test_mending_a_joined_row_does_not_double_its_end():
    panel = after(tap(pasted(DOUBTFUL), "One row"), "begin-mending", {"places": "2 3"})
    panel = mend(panel, skill="Lore", feat="Lift 20 stone", base_odds="9")
    assert feats(after(panel, "import")) == ["Read", "Lift 20 stone", "Write"]


def test_a_bad_line_of_a_spreadsheet_costs_only_itself():
    text = 'skill,feat,odds\nA,Fine,1\nA,"Open,2\nA,Hot,lots\nA,Too,many,4\n,Last,5'
    panel = after(RhandTable(Homebrew()), "read-file", file=text)
    assert "3 rows are in doubt" in drawn(panel)
    assert feats(tap(panel, "Import the rest")) == ["Fine", "Last"]


def test_what_they_or_we_have_is_named_and_not_doubled():
    text = "Swimming\n30 CROSS A RIVER\nFLOAT ALL DAY\n9 DIVE\n9 DIVE\nClimbing\n60 SWING ON A ROPE"
    panel = pasted(text, RIVER, FLOAT)
    for told in (
        r"You already have 1 row</summary>[^“]*“Float all day”",
        r"We already have 1 row</summary>[^“]*“Swing on a rope”",
        r"The text repeats 1 row</summary>[^“]*“Dive”",
        r"This replaces 1 row of yours</summary>[^“]*“Cross a river”, Base Odds 25",
    ):
        assert re.search(told, drawn(panel))
    rows = tap(panel, "Import these rows").value.rows
    assert rows == (("Swimming", "Cross a river", "30", ""), FLOAT, ("Swimming", "Dive", "9", ""))


def test_a_row_like_one_of_ours_is_asked_about():
    panel = pasted("Climbing\n50 SWING ON A ROPE\n10 CLIMB STONE WALL\n10 CLIMB A TREE")
    assert "Yours has Base Odds 50" in drawn(panel)
    assert "looks like a row that we already have: “Free-climb a stone wall”" in drawn(panel)
    assert feats(after(panel, "import")) == ["Climb a tree"]
    assert feats(after(tap(panel, "Take the first"), "import")) == [
        "Swing on a rope",
        "Climb a tree",
    ]


def test_a_guessed_encoding_is_said_and_can_be_changed():
    panel = after(RhandTable(Homebrew()), "read-file", file=b"skill,feat,odds\nA,caf\x8e,5")
    assert "we guessed" in drawn(panel)
    assert "It reads: “café”" in drawn(panel)
    assert feats(after(after(panel, "encoding", encoding="cp1252"), "import")) == ["cafŽ"]


def test_the_text_can_be_changed_and_the_preview_outlasts_a_change_of_mind():
    editing = tap(tap(pasted(DOUBTFUL), "One row"), "Change the text")
    assert f">{DOUBTFUL}</textarea>" in drawn(editing)
    assert "Your answers (1)" in drawn(tap(editing, "Cancel"))
    with pytest.raises(InputError, match="No rows are waiting"):
        after(tap(tap(editing, "Cancel"), "Cancel"), "import")
