import pytest

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.lightsabers import Jedi, drops_power, upkeep
from rules_core.games.d6.rules.penalties import after_penalties, penalties

ANA, BLADE = Jedi(control=Code(5), sense=Code(4, 2)), Code(5)


@pytest.mark.parametrize(
    ("own_actions", "skill", "damage"),
    [(0, "7D+2", "9D"), (1, "6D+2", "8D"), (2, "5D+2", "7D"), (5, "2D+2", "5D")],
)
def test_a_penalty_comes_off_once_and_never_off_the_blade(own_actions, skill, damage):
    applied = penalties(actions=upkeep() + own_actions)
    assert str(after_penalties(ANA.skill(Code(4)), applied)) == skill
    assert str(ANA.damage(BLADE, applied)) == damage


@pytest.mark.parametrize(("chosen", "dice"), [(0, 5), (2, 7), (5, 8), (-2, 3), (-5, 2)])
def test_the_lesser_of_the_dice_chosen_and_those_left_counts(chosen, dice):
    assert ANA._replace(damage_dice=chosen).damage(BLADE, penalties(actions=3)) == Code(dice)


def test_armour_leaves_control_alone():
    assert ANA.control_left(penalties(actions=3, armour=1)) == Code(3)


def test_a_stun_drops_the_power():
    assert [drops_power(INJURIES[id]) for id in ("healthy", "stunned")] == [False, True]
