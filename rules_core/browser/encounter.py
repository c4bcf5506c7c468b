"""Gives an encounter's verdict alone, for a list of prepared ones."""

from rules_core.browser import Json
from rules_core.browser.follow import question_in
from rules_core.encounters.calculator import EncounterCalculator
from rules_core.pausable import Work
from rules_core.render.answer import verdict_markup


def serve(request: Json) -> Work[Json]:
    """The verdict as HTML. It is the one that the calculator gives for the same inputs."""
    question = question_in(request)
    assert isinstance(question, EncounterCalculator)
    return {"verdict": verdict_markup((yield from question.verdict_alone()))}
