import pytest

from rules_core.games.d6.rules.injuries import INJURIES, after, still_alive

H, S, W, W2 = "healthy", "stunned", "wounded", "wounded_twice"
INC, M, K = "incapacitated", "mortally_wounded", "killed"


@pytest.mark.parametrize(
    ("state", "becomes"),
    [
        (H, [H, S, W, INC, M, K]),
        (S, [S, S, W, INC, M, K]),
        (W, [W, W, W2, INC, M, K]),
        (W2, [W2, W2, INC, INC, M, K]),
        (INC, [INC, INC, M, M, M, K]),
        (M, [M, M, M, K, K, K]),
        (K, [K] * 6),
    ],
)
def test_every_pair_of_injuries(state, becomes):
    assert [after(INJURIES[state], INJURIES[new]).id for new in (H, S, W, INC, M, K)] == becomes


def test_the_death_roll_gives_the_published_percentages():
    published = ["100%", "100%", "97.22%", "89.12%", "74.27%", "53.64%", "31.29%"]
    assert [alive.percent(2) for alive in still_alive()[:7]] == published


def test_nobody_outlives_the_thirteenth_round():
    assert [alive.can_happen for alive in still_alive()] == [True] * 12 + [False]
