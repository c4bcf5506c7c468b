"""Driven by what each calculator declares, so that a new one is covered unasked."""

from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest

from rules_core.forms import catalogue
from rules_core.render.answer import draw_outcome
from rules_core.render.widget import draw_calculator
from tests.support.questions import QUESTIONS

ROLLS = 2000


@pytest.mark.parametrize("calculator", catalogue.everything())
def test_it_is_found_by_its_id_in_any_case(calculator):
    assert catalogue.find(f" {calculator.about.id.upper()} ") is calculator


@pytest.mark.parametrize(("calculator", "inputs"), QUESTIONS)
def test_each_figure_is_in_the_page_once(calculator, inputs):
    html = draw_calculator(calculator, inputs, "", own_page=True)
    figures = calculator(inputs).figures()
    assert {name: html.count(f'data-figure="{name}"') for name in figures} == dict.fromkeys(
        figures, 1
    )


@pytest.mark.parametrize(
    ("calculator", "inputs"), [each for each in QUESTIONS if each.values[0].can_roll()]
)
def test_many_rolls_agree_with_the_exact_figures(calculator, inputs):
    question, random = calculator(inputs), Random(1)
    outcomes = [question.roll(random) for _ in range(ROLLS)]
    figures = question.figures()
    assert outcomes[0].sample
    assert "rolled__verdict" in draw_outcome(outcomes[0], "")
    for name in outcomes[0].sample:
        samples = [float(outcome.sample[name]) for outcome in outcomes]
        # Four standard errors, and a little for events too rare to have come up.
        allowed = 4 * pstdev(samples) / sqrt(ROLLS) + 6 / ROLLS
        assert fmean(samples) == pytest.approx(float(figures[name]), abs=allowed), name
