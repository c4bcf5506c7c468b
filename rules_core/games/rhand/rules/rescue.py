"""The book's example: Derek rescues Val."""

from rules_core.games.rhand.rules.feats import FEATS, INFILTRATION
from rules_core.tables import Row, Table, row_type
from rules_core.tables.checks import refers


@row_type
class Scene(Row):
    story: str
    feat: str = ""
    level: int = 0
    """Derek's, in the feat's skill."""
    rolls: tuple[int, ...] = ()
    infiltration: int
    hexes: int
    guard_feat: str
    guard_level: int
    guard_rolls: tuple[int, ...]

    @property
    def phases(self) -> int:
        return len(self.guard_rolls)


RESCUE = Table(
    "rhand/rescue", Scene, checks=[refers("feat", FEATS), refers("guard_feat", FEATS)], fixed=True
)


def dereks_levels() -> dict[str, int]:
    used = {FEATS[scene.feat].skill: scene.level for scene in RESCUE if scene.feat}
    return used | {INFILTRATION: next(iter(RESCUE)).infiltration}


class BookRolls:
    """A random source that gives the book's rolls, in the order in which a plan asks for them."""

    def __init__(self) -> None:
        self._rolls = (roll for scene in RESCUE for roll in (*scene.rolls, *scene.guard_rolls))

    def randint(self, low: int, high: int, /) -> int:
        return next(self._rolls)
