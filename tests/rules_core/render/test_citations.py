"""A rule that is cited after a sentence is plainly a citation."""

import re

from rules_core.render.citations import cited
from rules_core.render.html import joined
from rules_core.tables.rulebook import rule


def shown(*references):
    return re.sub(r"<[^>]*>", "", joined("It hits.", cited(references, "")))


def test_cited_rules_are_named_as_rules_and_set_in_brackets():
    wild, aiming = rule("d6/wild-die").name, rule("d6/aiming").name
    assert shown("") == "It hits."
    assert shown("d6/wild-die") == f"It hits. (Rule: {wild})"
    assert shown("d6/wild-die", "", "d6/aiming") == f"It hits. (Rules: {wild} · {aiming})"
