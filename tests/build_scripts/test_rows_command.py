import json

import pytest

from build_scripts.cli import main


def test_it_prints_numbers_formulas_and_absences(tmp_path, capsys):
    file = tmp_path / "rows.csv"
    file.write_text(
        "Feat;Skill;Base Odds;Page\nSwim;Water;25,0;1\nSee;Eyes;9÷D\nFloat;Water;\n", "utf-16"
    )
    assert main(["rows", str(file)]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == [
        {"skill": "Water", "feat": "Swim", "base_odds": 25, "notes": ""},
        {"skill": "Eyes", "feat": "See", "base_odds": "9 / D", "notes": ""},
        {"skill": "Water", "feat": "Float", "base_odds": None, "notes": ""},
    ]
    assert "“Page”" in printed.err


@pytest.mark.parametrize(
    ("name", "cause"), [("bad.csv", "Line 3: Base Odds"), ("no.csv", "No such")]
)
def test_a_bad_file_prints_one_line_and_no_rows(tmp_path, capsys, name, cause):
    (tmp_path / "bad.csv").write_text("skill,feat,base odds\nA,B,1\nA,C,x\n")
    assert main(["rows", str(tmp_path / name)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
