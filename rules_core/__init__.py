"""Exact odds for three tabletop games. The names exported here are the whole public surface."""

from collections.abc import Mapping

from rules_core.errors import InputError
from rules_core.forms import catalogue
from rules_core.forms.calculator import Answer

__all__ = ["Answer", "InputError", "calculate"]


def calculate(id: str, inputs: Mapping[str, str] | None = None) -> Answer:
    """Answer one calculator. Inputs are strings, as typed; a blank one takes its default.

    >>> round(calculate("d6-roll", {"dice": "4D", "difficulty": "15"}).figures["success"], 4)
    0.4779
    """
    return Answer(catalogue.find(id)(inputs or {}))
