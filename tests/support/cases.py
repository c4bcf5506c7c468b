"""The expected answers in tests/cases/, one file a calculator.

A case has `figures`, or `refused` with the field of the InputError that it must raise.
"""

from pathlib import Path

import pytest
import yaml

CASES = [
    case | {"calculator": file.stem}
    for file in sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))
    for case in yaml.safe_load(file.read_text("utf-8"))
]


def case_id(case):
    return f"{case['calculator']}: {case['name']}"


def exactly(expected):
    return pytest.approx(expected, abs=1e-9, rel=0)
