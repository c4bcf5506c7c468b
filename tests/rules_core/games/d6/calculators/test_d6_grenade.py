import pytest

from rules_core.render.canvas import Canvas, draw
from tests.support.d6 import Asked, chance, refusal, wild

MISS = {"skill": 11, "range": "medium", "direction": 4, "scatter": 7}


def test_a_miss_that_comes_back_lands_on_a_friend():
    asked = Asked("d6-grenade", **MISS, beyond=-6)
    assert asked["metres"] == 1
    assert asked["result.none"] == pytest.approx(chance(wild(5) <= wild(3)))


def test_a_settled_throw_says_why_nothing_happens():
    assert "outside the blast" in Asked("d6-grenade", **MISS, beyond=4).report.verdict
    assert "dodge beats the throw" in Asked("d6-grenade", **MISS, dodge=12).report.verdict


def test_a_stun_grenade_knocks_out_instead_of_wounding():
    asked = Asked("d6-grenade", weapon="stun-grenade", skill=20)
    assert asked["result.unconscious"] == pytest.approx(chance(wild(6) - wild(3) >= 4))
    assert "result.killed" not in asked.figures


def test_rolling_follows_the_scatter_to_its_ring():
    asked = Asked("d6-grenade", skill="1D", range="medium", resistance="1D", wild="off")
    # The throw, the direction, two dice of metres, 3D of damage at 5 m, and Strength.
    told = asked.rolled(2, 3, 1, 4, 3, 3, 3, 4)
    assert told.verdict == (
        "It misses, and lands 5 m from the target. After 3D damage, the target is wounded."
    )


def test_a_difficulty_from_another_range_offers_that_range():
    assert {"range": "long"} in Asked("d6-grenade", difficulty=18).offers
    assert Asked("d6-grenade", difficulty=3).offers == []


@pytest.mark.parametrize("radii", ["0-2/4/6/10", "0–2 / 4 / 6 / 10 m"])
def test_radii_are_read_as_books_print_them(radii):
    assert Asked("d6-grenade", radii=radii).figures == Asked("d6-grenade").figures


def test_too_few_dice_make_no_throw():
    assert refusal("d6-grenade", skill="1D", actions=2)[0] == "skill"


def test_the_drawing_is_to_scale_and_says_what_it_shows():
    # 17 m are drawn as 88 units, so a grenade 7 m short is 36.2 below the centre at 112.
    html = draw(Asked("d6-grenade", **MISS).question.map, Canvas(""))
    assert 'cx="112.0" cy="148.2" r="51.8"' in html
    assert "It lands 7 m from the spot aimed at." in html


@pytest.mark.parametrize("id", ["d6-damage", "d6-attack", "d6-breaking"])
def test_a_blast_typed_elsewhere_leads_here(id):
    links = [getattr(block, "address", "") for block in Asked(id, damage="5D+1/4D").report.blocks]
    assert "calculators/d6-grenade/?damage=5D%2B1/4D" in links


def test_a_listed_grenades_damage_brings_its_radii_along():
    blocks = Asked("d6-damage", damage="10D/8D/5D/2D").report.blocks
    assert any("radii=2/8/12/20" in getattr(block, "address", "") for block in blocks)


def test_the_spot_aimed_at_is_told_from_someone_near_it():
    verdict = Asked("d6-grenade", range="medium", beyond=-8).report.verdict
    assert verdict.startswith("It lands where you aim 67.8% of the time. The target, 8 m short of")
    assert (
        "The target, 5 m from that spot," in Asked("d6-grenade", beyond=3, right=-4).report.verdict
    )


def test_a_throw_that_is_already_rolled_has_no_odds():
    asked = Asked("d6-grenade", **MISS)
    assert "It lands where you aim only if they pick 11." in asked.notes
    working = [step.text for step in asked.report.working]
    assert "The throw of 11 needs 13, and falls short." in working
    assert "A miss scatters 7 m straight back, and its blast reaches the target." in working


def test_the_difficulty_follows_the_distance_to_the_middle_of_its_band():
    asked = Asked("d6-grenade", weapon="thermal-detonator", distance=10)
    assert asked["on_target"] == pytest.approx(chance(wild(4) >= 18))
