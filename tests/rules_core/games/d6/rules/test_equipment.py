import pytest

from rules_core.games.d6.rules.equipment import RANGED_WEAPONS


@pytest.mark.parametrize(
    ("metres", "id"),
    [
        (0, "point-blank"),
        (2.9, "point-blank"),
        (3, "short"),
        (7, "short"),
        (7.5, "medium"),
        (25, "medium"),
        (26, "long"),
        (50, "long"),
    ],
)
def test_a_heavy_pistols_ranges(metres, id):
    assert RANGED_WEAPONS["heavy-blaster-pistol"].range_at(metres).id == id


def test_nothing_reaches_past_long_range():
    assert RANGED_WEAPONS["heavy-blaster-pistol"].range_at(50.1) is None
