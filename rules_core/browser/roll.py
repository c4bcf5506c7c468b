"""Rolls a calculator's dice once."""

from random import Random

from rules_core.browser import Json
from rules_core.browser.follow import question_in
from rules_core.forms.report import Draft
from rules_core.pausable import Work
from rules_core.render.answer import draw_outcome


def serve(request: Json) -> Work[Json]:
    """One roll as HTML. The same seed gives the same roll."""
    question = question_in(request)
    yield from (step for step in question.prepare() if not isinstance(step, Draft))
    return {"html": draw_outcome(question.roll(Random(request["seed"])), request["root"])}
