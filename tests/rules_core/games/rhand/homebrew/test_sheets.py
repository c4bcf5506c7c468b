from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.homebrew.sheets import read_rows, write_rows
from rules_core.spreadsheet import MOST_BYTES, SheetError
from tests.support.spreadsheets import CLEAN, HEADER, ROWS, SAVED, cells_in, sheet

TOP = "skill,feat,base odds,notes\n"


def refusal(content):
    with pytest.raises(SheetError) as refused:
        read_rows(content if isinstance(content, bytes) else content.encode())
    return refused.value


@pytest.mark.parametrize("saved", SAVED)
def test_however_it_was_saved_the_rows_are_the_same(saved):
    assert read_rows(SAVED[saved]) == (ROWS, [])


def test_notes_are_optional_and_other_columns_are_named():
    imported = read_rows(b"page,feat,skill,odds\n12,Swim,Swimming,25\n")
    assert imported == ([("Swimming", "Swim", "25", "")], ["page"])


def test_a_header_padded_with_empty_columns_is_read():
    text = "skill,feat,odds" + "," * 1_000_000 + "\nA,B,5" * 5_000
    assert read_rows(text.encode()).rows == [("A", "B", "5", "")] * 5_000


def test_every_bad_row_is_reported_with_its_line():
    text = f'Title\n{TOP}A,Fine,1,"two\nlines"\n,No skill,2\n\nA,,3\nA,Soon,often\nA,Too,many,4,5\n'
    faults = refusal(text).faults
    assert [fault.line for fault in faults] == [5, 7, 8, 9]
    causes = ["skill is missing", "feat is missing", "“often” is not a number", "under no heading"]
    assert all(cause in fault.cause for cause, fault in zip(causes, faults, strict=True))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "nothing in it"),
        ("Swimming,Swim,25\n", "no header. Put a row above the others: skill, feat and base odds"),
        ("Title\nskill,feat,notes\nA,B,\n", "Line 2: The header has no column for base odds"),
        ("skill,feat,odds,base odds\nA,B,1,2\n", "Line 1: Two columns are for base odds"),
        (f'{TOP}A,"Open,1\nA,B,2\n', "Line 2: A quotation mark opens here"),
        (f'{TOP}A,B,1,"open\nA,C,2,"again\nA,D,3\n', "Line 2: A quotation mark opens here"),
        (f'{TOP}A,B,"1,000"\n', "Line 2: Base Odds: “1,000” can be read two ways"),
        (f"{TOP}A,B,0.25\n", "Line 2: Base Odds: “0.25” is not a whole number"),
        (f"{TOP}A,B,-5\n", "Line 2: Base Odds: “-5” is not a number"),
        (f"{TOP}A,{'x' * 301},5\n", "Line 2: The limit for the feat is 300 characters"),
        pytest.param(f"{TOP}A,B,5,{'x' * 200_000}\n", "Line 2: A cell is far too long", id="huge"),
        (f"{TOP}A,B\0,5\n", "Line 2: This is not plain text"),
        (b"PK\x03\x04 and so on", "This is a workbook"),
        (CLEAN.encode("utf-16")[:-1], "cut short"),
    ],
)
def test_a_refusal_names_the_cause(content, message):
    assert message in str(refusal(content))


def test_the_limits():
    rows = [("Skill", f"Feat {number}", "5") for number in range(10_001)]
    assert len(read_rows(sheet([HEADER, *rows[:-1]]).encode()).rows) == 10_000
    assert "The limit is 10,000 rows" in str(refusal(sheet([HEADER, *rows])))
    largest = CLEAN.encode().ljust(MOST_BYTES, b"\n")
    assert read_rows(largest).rows == ROWS
    assert "The limit is 2 MB" in str(refusal(largest + b"\n"))


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "''-"])
def test_an_exported_formula_stays_text_and_comes_back(cell):
    exported = write_rows([OwnRow(cell, cell, "5", cell)])
    assert cells_in(exported) == [HEADER, (f"'{cell}", f"'{cell}", "5", f"'{cell}")]
    assert read_rows(exported).rows == [(cell, cell, "5", cell)]


AWKWARD = st.text("a'\"=+-@,;|\t\r\n %7C\x00\x1b\ufeffé", max_size=12)


@given(st.lists(st.tuples(AWKWARD, AWKWARD, AWKWARD), max_size=5))
def test_whatever_can_be_typed_survives_an_export(typed):
    rows = [OwnRow.checked(f"{skill}s", f"{feat}f", "5", notes) for skill, feat, notes in typed]
    assert read_rows(write_rows(rows)).rows == rows


@given(st.sampled_from(list(SAVED.values())), st.integers(0, 400), st.binary(max_size=6))
def test_a_damaged_file_gives_good_rows_or_a_refusal(content, at, damage):
    with suppress(SheetError):
        rows = read_rows(content[:at] + damage + content[at + 3 :]).rows
        assert [OwnRow.checked(*row) for row in rows] == rows
