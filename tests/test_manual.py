"""The manual's examples really are all that a calculator or a game takes."""

import json
import re
import subprocess

import pytest

from build_scripts.paths import DOCS
from tests.support.cases import exactly
from tests.support.hosts import base_odds, copy_project

CONTEST = "rules_core/games/d6/calculators/d6_contest.py"


def follow_the_manual(project, page):
    text = (DOCS / "manual" / page).read_text("utf-8")
    for name, content in re.findall(r"`(\S+)`:\n\n(?:{% raw %}\n)?```\w+\n(.*?)```", text, re.S):
        assert not (project / name).exists(), "the manual only adds files"
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(content)
    return project


def figures(project, *arguments):
    return json.loads(base_odds(project, "calc", *arguments, "--json"))["figures"]


@pytest.mark.slow
def test_one_file_adds_a_calculator_and_a_few_add_a_game(tmp_path):
    project = copy_project(tmp_path)
    for page in ("calculators.md", "extending.md"):
        follow_the_manual(project, page)

    contest = figures(project, "d6-contest", "mine=1D", "theirs=1D", "wild=off")
    assert contest == exactly({"win": 21 / 36})
    assert figures(project, "toss-heads", "tosses=3") == exactly({"win": 1 / 8})
    base_odds(project, "build", "--out", "site")
    for address, text in {
        "calculators/d6-contest": 'data-figure="win"',
        "calculators/toss-heads": 'data-figure="win"',
        "": "Coin Toss",
        "toss/screen": "Fair coin",
        "toss/tossing": "every coin shows heads",
    }.items():
        assert text in (project / "site" / address / "index.html").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moved_to", "added", "message"),
    [
        ("contest.py", None, "rename contest to d6_contest"),
        (None, "helpers.py", "helpers.py defines no calculator"),
        ("d6_contest/main.py", "d6_contest/__init__.py", "d6_contest/calculator.py is missing"),
        (None, "../../chess/__init__.py", "add it in tables/games/chess.yaml"),
    ],
)
def test_a_misplaced_file_gets_a_message_that_says_so(tmp_path, capfd, moved_to, added, message):
    contest = follow_the_manual(copy_project(tmp_path), "calculators.md") / CONTEST
    if added:
        (contest.parent / added).parent.mkdir(exist_ok=True)
        (contest.parent / added).touch()
    if moved_to:
        contest.rename(contest.parent / moved_to)
    with pytest.raises(subprocess.CalledProcessError):
        base_odds(tmp_path, "build", "--out", "site")
    complaint = capfd.readouterr().err
    assert message in complaint
    assert "Traceback" not in complaint
