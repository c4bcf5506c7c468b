"""Answers a calculator."""

from rules_core.browser import Json
from rules_core.browser.follow import question_in
from rules_core.pausable import Work
from rules_core.render.answer import draw_answer


def serve(request: Json) -> Work[Json]:
    """The verdict and the detail as HTML, and how each input was understood."""
    question = question_in(request)
    yield from question.prepare()
    answer = draw_answer(question, request["root"])
    return {"verdict": answer.verdict, "detail": answer.detail, "echoes": question.echoes()}
