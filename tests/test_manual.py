"""The manual's example of a calculator really is all that one takes."""

import json
import re

from build_scripts.paths import DOCS
from tests.support.cases import exactly
from tests.support.hosts import base_odds, copy_project


def test_one_file_adds_a_calculator(tmp_path):
    page = (DOCS / "manual/calculators.md").read_text("utf-8")
    project = copy_project(tmp_path)
    (project / re.search(r"`(rules_core/\S+\.py)`", page)[1]).write_text(
        re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    )
    answer = base_odds(project, "calc", "d6-contest", "mine=1D", "theirs=1D", "wild=off", "--json")
    assert json.loads(answer)["figures"] == exactly({"win": 21 / 36})
    base_odds(project, "build", "--out", "site")
    built = (project / "site/calculators/d6-contest/index.html").read_text("utf-8")
    assert 'data-figure="win"' in built
