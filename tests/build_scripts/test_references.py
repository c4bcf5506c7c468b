import pytest

from build_scripts import references
from rules_core.errors import TableError


def check(tmp_path, line):
    (tmp_path / "steps.py").write_text(f"import math\n{line}\n")
    references.check_file(tmp_path / "steps.py", "d6")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('referee.say("A hit.", "d6/wild-dye")', "there is no rule `d6/wild-dye`"),
        ('say("A hit.", "d6/stunned" if x else "d6/wild_die")', "there is no rule"),
        ('Note("Armour.", rule="d6/armour")', "there is no rule"),
        ('say("A hit.", "d7/wild-die")', "did you mean `d6/wild-die`"),
        ('say("A hit.", "rhand/chance")', "not a rule of this game"),
        ('say("A hit.", f"d6/{mode}-reaction")', "in full"),
        ('say("A hit.", f"d6/{name}")', "in full"),
        ('say("A hit.", "d6/" + name)', "in full"),
    ],
)
def test_a_reference_that_names_no_rule_stops_the_build_at_its_line(tmp_path, line, cause):
    with pytest.raises(TableError, match=f"steps.py:2: .*{cause}"):
        check(tmp_path, line)


def test_tables_pages_and_ids_from_rows_are_not_references(tmp_path):
    line = 'Table("d6/armour", Row, shown_on="d6/weapons"), f"d6/{row.ruling}", "text/csv"'
    assert check(tmp_path, line) is None
