"""Finds calculators. The one with the id `my-roll` is `my_roll` in a game's `calculators/`."""

from functools import cache

from rules_core import discovery
from rules_core.errors import InputError, LayoutError
from rules_core.forms.calculator import Calculator
from rules_core.text import quoted, squashed


@cache
def _places() -> dict[str, tuple[str, str, str]]:
    """Each calculator's game, short name and module, by its squashed id."""
    places: dict[str, tuple[str, str, str]] = {}
    for game in discovery.game_ids():
        for name, module in discovery.modules_in(game, "calculators", "calculator").items():
            if squashed(name) in places:
                raise LayoutError(f"{discovery.file_of(module)} has another calculator's name")
            places[squashed(name)] = game, name, module
    return dict(sorted(places.items()))


@cache
def _load(game: str, name: str, module: str) -> type[Calculator]:
    calculator = discovery.class_in(module, Calculator)
    about, file = calculator.about, discovery.file_of(module)
    if (wanted := about.id.replace("-", "_")) != name:
        raise LayoutError(f"{file} holds the calculator `{about.id}`: rename {name} to {wanted}")
    if about.game != game:
        raise LayoutError(f"{file} is in the game {game}, and its `rule` is in {about.game}")
    return calculator


def find(id: str) -> type[Calculator]:
    """Imports only the calculator asked for. An id's case and spacing don't matter."""
    place = _places().get(squashed(str(id)))
    if place is None:
        known = ", ".join(calculator.about.id for calculator in everything())
        raise InputError("id", f"There is no calculator {quoted(str(id))}. Try {known}.")
    return _load(*place)


def everything() -> list[type[Calculator]]:
    """Every game's calculators, in the order of their ids."""
    return [_load(*place) for place in _places().values()]
