import pytest

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.grenades import (
    SPOT,
    Blast,
    Place,
    direction_of,
    dodges_clear,
    landing,
)

FRAG = Blast((Code(5), Code(4), Code(3), Code(2)), (2, 4, 6, 10))


def test_distances_are_rounded_down_into_rings():
    assert [FRAG.ring_at(m) for m in (0, 2.9, 3, 6.5, 7, 10.9, 11)] == [0, 0, 1, 2, 3, 3, None]
    assert FRAG.spans == ["0–2 m", "3–4 m", "5–6 m", "7–10 m"]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_scatter_is_its_own_length_from_the_spot_in_every_direction(face):
    lengths = list(range(1, 19))
    assert [SPOT.metres_from(landing(direction_of(face), m)) for m in lengths] == lengths


def test_a_scatter_can_come_nearer_to_someone_off_the_spot():
    nearer, on_the_right = Place(beyond=-5), Place(right=4)
    assert [nearer.metres_from(landing(direction_of(face), 7)) for face in (1, 4)] == [12, 2]
    # 4 m at 60° is 2 m on and 3.46 m to the right.
    assert [on_the_right.metres_from(landing(direction_of(face), 4)) for face in (2, 6)] == [2, 7]


def test_a_dodge_must_beat_the_throw_and_a_full_one_adds_the_difficulty():
    assert [dodges_clear(dodge, "normal", 17, 13) for dodge in (17, 18)] == [False, True]
    assert [dodges_clear(dodge, "full", 17, 13) for dodge in (4, 5)] == [False, True]
    assert not dodges_clear(30, "none", 17, 13)
