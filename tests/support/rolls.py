"""Holds many rolls to the exact odds."""

from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest


def assert_samples_agree(samples, figures):
    for name in samples[0]:
        values = [float(sample[name]) for sample in samples]
        # Four standard errors, and a little for events too rare to have come up.
        allowed = 4 * pstdev(values) / sqrt(len(values)) + 6 / len(values)
        assert fmean(values) == pytest.approx(float(figures[name]), abs=allowed), name


def assert_rolls_agree(question, rolls):
    random = Random(1)
    assert_samples_agree([question.roll(random).sample for _ in range(rolls)], question.figures())
