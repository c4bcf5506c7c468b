import json

import pytest

from build_scripts.cli import main
from tests.support.cases import exactly


def test_it_lists_the_calculators(capsys):
    assert main(["calc"]) == 0
    assert "d6-damage" in capsys.readouterr().out


def test_it_answers_in_words(capsys):
    assert main(["calc", "d6-damage", "damage=17", "resistance=9"]) == 0
    assert capsys.readouterr().out.startswith("17 damage against 9: the target is wounded.")


@pytest.mark.parametrize("place", [1, 2, 3, 5])
def test_the_json_has_figures_wherever_the_flag_stands(capsys, place):
    arguments = ["calc", "d6-roll", "dice=2D", "difficulty=7", "wild=off"]
    assert main([*arguments[:place], "--json", *arguments[place:]]) == 0
    assert json.loads(capsys.readouterr().out)["figures"] == exactly(
        {"success": 21 / 36, "mean": 7}
    )


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["d6-roll", "dice=2d\nx"], "dice"),
        (["d6-roll", "dice"], "dice"),
        (["d6-roll", "dice=2D", "dice=3D"], "dice"),
        (["d6-roll", "col\nour=red"], "col our"),
        (["d20"], "id"),
    ],
)
def test_bad_input_is_one_line_on_stderr_and_exit_2(capsys, arguments, start):
    assert main(["calc", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith(f"base-odds: {start}: ")


def test_it_says_how_it_read_what_was_not_in_its_usual_form(capsys):
    assert main(["calc", "d6-roll", "dice=4D+2+1D", "difficulty=15"]) == 0
    assert capsys.readouterr().out.endswith("\ndice: Read as 5D+2.\n")
    assert main(["calc", "d6-roll", "dice=4D+2+1D", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["understood"] == {"dice": "Read as 5D+2."}
