"""Finds calculators. The one called `d6-roll` is `rules_core/calculators/d6_roll.py`."""

from functools import cache

from rules_core.discovery import class_in, module_names
from rules_core.errors import InputError
from rules_core.framework.calculator import Calculator
from rules_core.text import quoted, squashed

_PACKAGE = "rules_core.calculators"


@cache
def _modules() -> dict[str, str]:
    return {squashed(name): name for name in module_names(_PACKAGE)}


@cache
def _load(name: str) -> type[Calculator]:
    return class_in(f"{_PACKAGE}.{name}", Calculator)


def find(id: str) -> type[Calculator]:
    """Imports only the calculator asked for, which keeps the browser's first answer quick."""
    name = _modules().get(squashed(str(id)))
    if name is None:
        known = ", ".join(name.replace("_", "-") for name in _modules().values())
        raise InputError("id", f"There is no calculator {quoted(str(id))}. Try {known}.")
    return _load(name)


def everything() -> list[type[Calculator]]:
    return [_load(name) for name in _modules().values()]
