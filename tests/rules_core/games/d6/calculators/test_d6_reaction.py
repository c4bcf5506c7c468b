from functools import partial

import pytest

from tests.support.cases import exactly
from tests.support.d6 import Asked, chance, refusal, wild

react = partial(Asked, "d6-reaction")
ONE_OF_EACH = "4D@8@ranged,4D@8@armed,4D@8@unarmed"


def needs(asked, mode):
    return [asked[f"{mode}.difficulty.{number}"] for number in (1, 2, 3)]


@pytest.mark.parametrize(
    ("kind", "normal", "full"),
    [
        ("dodge", [20, 8, 8], [28, 8, 8]),
        ("melee-parry", [8, 20, 25], [8, 28, 33]),
        ("brawling-parry", [8, 20, 20], [8, 28, 28]),
        ("lightsaber", [8, 20, 20], [8, 28, 28]),
        ("vehicle-dodge", [20, 20, 20], [28, 28, 28]),
        ("starship-dodge", [20, 20, 20], [28, 28, 28]),
    ],
)
def test_each_reaction_answers_its_own_attacks(kind, normal, full):
    asked = react(kind=kind, skill=20, attacks=ONE_OF_EACH)
    assert (needs(asked, "normal"), needs(asked, "full")) == (normal, full)


def test_a_weapon_adds_ten_against_a_brawling_parry_and_only_then():
    asked = react(kind="brawling-parry", skill=20, attacks="10@12@armed,9@12@armed,19@3@unarmed")
    assert [row[1:3] for row in asked.grid("Whether each").rows[:3]] == [
        ["Miss", "Hit"],
        ["Miss", "Miss"],
        ["Hit", "Miss"],
    ]


def test_a_melee_parry_gains_five_against_bare_hands():
    asked = react(kind="melee-parry", skill="3D", attacks="4D@3@unarmed")
    assert asked["normal.any_hit"] == exactly(chance(wild(4) >= wild(3, 5)))


def test_an_uncovered_attack_brings_the_ruling_and_its_other_reading():
    asked = react(skill=20, attacks=ONE_OF_EACH)
    assert "d6/full-reaction-type" in asked.report.rulings
    assert "doesn't work against attacker 2 or 3" in asked.notes
    assert asked.offers == [{"full_covers": "all"}]
    other = react(skill=20, attacks=ONE_OF_EACH, **asked.offers[0])
    assert (needs(other, "normal"), needs(other, "full")) == ([20, 8, 8], [28, 28, 28])
    assert not other.offers


def test_a_reaction_that_cannot_be_rolled_is_not_made():
    asked = react(skill="2D+2", actions=3, attacks="3D@11", wild="off")
    assert asked["normal.any_hit"] == asked["none.any_hit"] == exactly(0.5)
    assert "d6/unrollable-reaction" in asked.report.rulings


def test_a_total_takes_no_penalty():
    assert react(skill=14, actions=3)["normal.difficulty.1"] == 14


def test_it_warns_when_reacting_backfires():
    assert "makes things worse" in react(skill="2D", attacks="4D@20").notes
    assert "easier to hit for attacker 3" in react(skill=14, attacks="4D@6,4D@8,4D@17").notes
    assert not react(skill="6D", attacks="4D@8").notes


def test_one_roll_serves_against_everyone():
    outcome = react(skill="2D", attacks="2D@3,2D@10").rolled(4, 4, 5, 3, 3, 4)
    assert outcome.verdict == (
        "You take 1 hit with a normal dodge, no hit with a full one, and 1 hit with no reaction."
    )


def test_fifty_attacks_are_the_limit():
    assert react(attacks=",".join(["9@8"] * 50))["none.mean_hits"] == 50
    assert refusal("d6-reaction", attacks=",".join(["9@8"] * 51))[0] == "attacks"


def test_the_verdict_counts_the_attackers():
    assert react().report.verdict.startswith(
        "If you don't react, the chance that any of 3 attackers"
    )
    assert "that the attacker hits you" in react(attacks="4D@8").report.verdict
