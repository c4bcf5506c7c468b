"""Each calculator's default question and presets, as test parameters."""

import pytest

from rules_core.forms import catalogue

QUESTIONS = [
    pytest.param(calculator, dict(inputs), id=f"{calculator.about.id}: {label}")
    for calculator in catalogue.everything()
    for label, inputs in {"default": {}, **calculator.about.presets}.items()
]
