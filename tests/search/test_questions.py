"""What the box answers is what the calculator would."""

from urllib.parse import parse_qsl, urlsplit

import pytest

import rules_core
from rules_core.games.d6.rules.damage import CHART
from tests.support.searching import listed


def question_in(entry):
    address = urlsplit(entry["address"])
    return address.path.split("/")[1], dict(parse_qsl(address.query))


OFFERS = {
    "4D+2 vs 15": ("d6-roll", {"dice": "4D+2", "difficulty": "15"}),
    " 4d6 + 2  VS. 15 ": ("d6-roll", {"dice": "4d6 + 2", "difficulty": "15"}),
    "4D−1 against very easy": ("d6-roll", {"dice": "4D−1", "difficulty": "very easy"}),
    "4D 2 v 15": ("d6-roll", {"dice": "4D 2", "difficulty": "15"}),
    "3d": ("d6-roll", {"dice": "3d"}),
    "5D vs 3D+1": ("d6-damage", {"damage": "5D", "resistance": "3D+1"}),
    "17vs9": ("d6-damage", {"damage": "17", "resistance": "9"}),
    "yygpp": ("narrative-pool", {"pool": "yygpp"}),
    "2Y 1g 2p": ("narrative-pool", {"pool": "2Y 1g 2p"}),
    **{
        pool: ("narrative-pool", {"pool": pool})
        for pool in ("2 yellow 1 green vs 2 purple", "yyg vs pp", "2a1p2d", "2eA+1eP+2eD")
    },
}


def test_a_typed_roll_is_offered_in_its_calculator(finder):
    for query, found in finder.all(OFFERS).items():
        assert question_in(listed(found)[0]) == OFFERS[query]
        assert rules_core.calculate(*OFFERS[query]).figures


def test_each_example_is_answered(finder):
    examples = finder.one("")["examples"]
    assert examples
    assert all(found["groups"][0]["kind"] == "answers" for found in finder.all(examples).values())


def test_what_is_no_roll_is_not_offered_as_one(finder):
    for query, found in finder.all(["2d20 vs 15", "4D2", "17", "d6", "y", "1 2y", "17 vs"]).items():
        assert "answers" not in [group["kind"] for group in found["groups"]], query


def test_the_start_of_a_word_comes_before_the_pool_that_it_spells(finder):
    kinds = [group["kind"] for group in finder.one("gr")["groups"]]
    assert kinds[0] == "named"
    assert "answers" in kinds


@pytest.mark.parametrize("tie", ["", "nothing", "stunned"])
def test_a_settled_roll_agrees_with_the_calculator_at_every_margin(finder, tie):
    queries = [f"{damage} vs 9" for damage in (*range(30), 9999)]
    for found in finder.all(queries, rulings={"tie": tie}).values():
        [answer] = listed(found)
        id, inputs = question_in(answer)
        figures = rules_core.calculate(id, inputs | {"tie": tie}).figures
        [result] = [row for row in CHART if figures[f"result.{row.id}"] == 1]
        assert answer["name"] == result.name
        assert answer["text"].endswith(result.effect)


def test_a_ruling_that_we_do_not_know_is_the_usual_one(finder):
    assert listed(finder.one("9 vs 9", rulings={"tie": "constructor"}))[0]["name"] == "No effect"


@pytest.mark.parametrize("pool", ["yygpp", "2Y 1g 2p", "gyy vs pp"])
def test_a_pool_in_letters_is_answered_with_the_names_of_its_dice(finder, pool):
    text = listed(finder.one(pool))[0]["text"]
    assert text == "See the odds of rolling 2 Proficiency, 1 Ability and 2 Difficulty dice."
