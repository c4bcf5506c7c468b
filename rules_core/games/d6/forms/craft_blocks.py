"""A craft's stat block, and a diagram of its arcs, as blocks that can be drawn."""

from collections.abc import Mapping
from typing import NamedTuple

from rules_core.games.d6.rules.craft.guns import Arc
from rules_core.games.d6.rules.craft.models import Craft


class CraftBlock(NamedTuple):
    craft: Craft


class Arcs(NamedTuple):
    title: str
    details: Mapping[Arc, str]
    """What to say in each arc, such as its shields. An arc with something to say is marked."""
