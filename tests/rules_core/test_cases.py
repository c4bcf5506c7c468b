import doctest

import pytest

import rules_core
from tests.support.cases import CASES, case_id, exactly


@pytest.mark.parametrize("case", [case for case in CASES if "figures" in case], ids=case_id)
def test_the_expected_figures(case):
    figures = rules_core.calculate(case["calculator"], case["inputs"]).figures
    assert {name: figures[name] for name in case["figures"]} == exactly(case["figures"])


@pytest.mark.parametrize("case", [case for case in CASES if "refused" in case], ids=case_id)
def test_the_expected_refusals(case):
    with pytest.raises(rules_core.InputError) as refusal:
        rules_core.calculate(case["calculator"], case["inputs"])
    assert refusal.value.field == case["refused"]


def test_the_public_docstring_is_true():
    assert doctest.testmod(rules_core) == (0, 1)
