"""What the questions and the headlines tell a player who can't see the gauges."""

from typing import get_args

import pytest

from rules_core.fights.questions import text_of
from rules_core.games.snap_roll.fight.state import Homing
from rules_core.games.snap_roll.fight.wording import ending, turn_order
from rules_core.games.snap_roll.rules.combat.craft import Effect, EffectKind
from rules_core.games.snap_roll.rules.combat.harm import inflicted
from rules_core.games.snap_roll.rules.combat.order import Slot
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from tests.support.dogfight import Sky, craft, person

DISCIPLINED = craft("y-wing", effects=(Effect("fire-discipline", amount=1),))


def hit(target, *result, by=None):
    return Sky(by or craft("y-wing"), target).tap("Attack", "Medium laser").rolls(*result)


def note(sky):
    return text_of(sky.question.note)


def test_a_roll_names_its_weapon_and_its_shots_even_when_there_was_no_choice():
    sky = Sky(craft("x-wing"), craft("tie-fighter"), ranges={"1-2": "short"}).tap("Attack")
    assert sky.question.title == "X-wing fires Torpedoes at TIE Fighter (6 shots left)"
    assert sky.rolls(0).said.startswith("X-wing misses TIE Fighter with Torpedoes")
    sky = Sky(craft("tie-fighter"), craft("x-wing")).tap("Attack")
    assert sky.question.title == "TIE Fighter fires Medium laser at X-wing"


def test_a_guided_weapon_is_not_the_subject_of_its_sentence():
    sky = Sky(craft("y-wing"), craft("at-at")).tap("Attack", "Torpedoes").rolls(0, 3).tap("Guided")
    sky.until("A Guided weapon (Torpedoes) attacks AT-AT again").rolls(1)
    assert "The Guided weapon hits AT-AT with Torpedoes, rolling 1 Success." in sky.said


def test_each_answer_to_a_hit_says_whether_the_critical_hit_lands():
    sky = hit(craft("a-wing"), 1, 3).tap("A Critical Hit")  # 6 + 1 - 2, and a cut of 5.
    assert sky.offered["Take the hit"] == "The craft takes 5 hull trauma. The Critical Hit lands."
    assert sky.offered["Snap Roll"].startswith(
        "The craft takes no damage. The Critical Hit is cancelled."
    )
    assert "That cancels 1 Critical Hit." in sky.tap("Snap Roll").said


def test_each_answer_counts_the_critical_hits_of_linked_hits():
    sky = hit(craft("x-wing", person(piloting=3)), 1, 8)  # Two hits of 4, and a cut of 4.
    sky.tap("A Linked hit", "A Critical Hit", "Another Critical Hit")
    assert [text.split(". ")[1].rstrip(".") for text in sky.offered.values()] == [
        f"Of 2 Critical Hits, {landing}" for landing in ("2 land", "1 lands", "none lands")
    ]


def test_an_answer_tells_of_the_critical_hit_that_a_passed_threshold_brings():
    sky = hit(craft("yt-1300", hull_trauma=18), 2)  # 5 more is past 22, and 4 is not.
    assert ["brings a Critical Hit" in text for text in sky.offered.values()] == [True, False]


def test_a_snap_roll_is_warned_of_the_strain_that_fire_discipline_adds():
    sky = hit(craft("x-wing", system_strain=7), 1, by=DISCIPLINED)  # 7 + 3 + 1 is past 10.
    assert "Fire Discipline then adds 1 system strain" in note(sky)
    assert [it.warning for it in sky.question.answers] == ["", "That puts it out of the fight."]
    assert [each.flies_on for each in sky.question.picture.aftermaths] == [True, False]


def test_the_headline_of_a_critical_hit_on_minions_adds_up():
    sky = hit(craft("tie-fighter", minions=4), 2, 3, by=DISCIPLINED).tap("A Critical Hit")
    told = sky.fight.log[-1].told
    assert told.headline == (
        "The roll buys a Critical Hit. TIE Fighter takes 6 hull trauma. "
        "A Critical Hit on TIE Fighter adds 6 hull trauma. Fire Discipline adds 1 hull trauma. "
        "TIE Fighter has 2 of 4 craft left, and 13 of 24 hull trauma. "
        "It loses its next craft at 19 hull trauma."
    )
    assert not [line for line in told.lines if line.text.startswith("That ")]


def test_the_spending_and_the_snap_roll_questions_give_the_targets_gauges():
    sky = hit(craft("x-wing", hull_trauma=2, system_strain=3), 1, 1)
    assert note(sky).endswith("X-wing has 2 of 10 hull trauma and 3 of 10 system strain.")
    picture = sky.tap("Done spending").question.picture  # A hit of 6 + 1 - 3, and a cut of 3.
    assert [each.gauges for each in picture.aftermaths] == [(6, 3, 0), (3, 6, 3)]
    assert "Y-wing has 0 of 12 hull trauma" in note(hit(craft("x-wing"), 0, -1))


def test_a_long_menu_gives_names_under_prices_until_it_is_asked_to_explain():
    sky = hit(craft("x-wing"), 1, 2, 1)
    rows = {each.label: each.row for each in sky.question.answers}
    assert (rows["Hinder the target"], sky.offered["Hinder the target"]) == ("For 2 Advantage", "")
    assert rows["Knock out a component"] == rows["Turn the battle"] == "For 1 Triumph"
    assert sky.offered["A Critical Hit"].startswith("Costs 1 Triumph. ")
    assert (
        sky.tap("Explain each")
        .offered["Hinder the target"]
        .startswith("Costs 2 Advantage. The target adds 1 Setback die")
    )
    assert sky.offered.keys() == rows.keys() - {"Explain each"}


def test_what_was_bought_is_told_in_a_sentence():
    sky = hit(craft("x-wing"), 1, 1, 0, 1).tap("A free Snap Roll", "Notice a detail", "Snap Roll")
    assert "The roll buys a free Snap Roll and “Notice a detail”." in sky.said


@pytest.mark.parametrize(
    ("flyer", "why"),
    [
        (craft("x-wing", system_strain=9), "X-wing can take only 1 more system strain"),
        (craft("x-wing", system_strain=10), "X-wing can take no more system strain"),
        (craft("x-wing", minions=2), "Minions can't choose to take system strain"),
        (
            inflicted(craft("x-wing"), CRITICAL_HITS["power-fluctuations"], "fore", 1),
            "With Power Fluctuations, X-wing can't choose to take system strain",
        ),
    ],
)
def test_the_prompt_names_the_manoeuvres_whose_system_strain_cant_be_paid(flyer, why):
    sky = Sky(flyer._replace(speed=1), craft("at-at"))
    assert ("Punch It" in sky.offered, note(sky)) == (False, f"{why}, which rules out Punch It.")


def test_a_second_pilot_only_manoeuvre_and_boost_shields_are_explained_too():
    sky = Sky(craft("x-wing", system_strain=10), craft("at-at"))
    assert note(sky) == ""
    assert "Stay on Target, Fly or Drive and Decelerate." in note(sky.tap("Evasive Maneuvers"))
    assert note(sky.tap("Crew action")).endswith("which rules out Boost Shields.")
    assert note(Sky(craft("x-wing"), craft("at-at")).tap("Evasive Maneuvers")) == ""


def test_an_effect_ends_in_a_sentence():
    sky = Sky(craft("x-wing"), craft("at-at")).tap("Evasive Maneuvers").next_round().next_round()
    assert "X-wing ends its Evasive Maneuvers." in sky.said
    assert all(ending(sky[1], Effect(kind), {})[0].islower() for kind in get_args(EffectKind))


def test_a_price_in_wounds_says_why_it_is_not_strain():
    rival, why = craft("x-wing", person(rival=True)), "takes strain as wounds."
    sky = hit(rival, 1)
    assert sky.offered["Snap Roll"].endswith("the pilot 3 wounds.")
    assert note(sky).endswith(f"The pilot is a rival, and so {why}")
    assert why not in note(hit(craft("x-wing"), 1))
    row = Sky(rival, craft("at-at")).tap("Aim").rows["Aim"]
    assert row == f"A second manoeuvre costs 2 wounds or your action. A rival {why}"


def test_a_row_with_none_above_it_gives_the_whole_price():
    sky = Sky(craft("tie-fighter", weapons=()), craft("at-at")).tap("Decelerate")
    assert sky.rows["Decelerate"].startswith(
        "A second manoeuvre costs 2 strain or your action. These also cost the craft 2 system"
    )


def test_manoeuvres_are_explained_on_request_and_that_costs_nothing():
    sky = Sky(craft("x-wing", speed=3), craft("at-at"))
    before = sky.offered.keys() - {"Explain each"}
    assert sky.tap("Explain each").offered.keys() == before
    assert "1 upgrade to the attacker's own dice" in sky.offered["Stay on Target"]
    assert sky.offered["Punch It"].endswith("Here that is 2 system strain.")
    assert (sky.tap("Accelerate")[1].speed, sky.fight.turn.manoeuvres) == (4, 1)


def test_a_foes_free_manoeuvre_is_explained_too():
    sky = hit(craft("x-wing"), 0, -2).tap("A manoeuvre for a foe", "Explain each")
    assert "changes speed by 1" in sky.offered["Decelerate"]
    assert sky.tap("Decelerate")[2].speed == 4


def test_a_win_is_announced_as_soon_as_it_happens():
    sky = hit(craft("tie-fighter"), 3).tap("Take the hit")  # 6 + 3 - 2 is past 6.
    assert sky.question.title == "The players have won"
    assert note(sky).startswith("None of the opposition is left in the fight. “End the fight”")
    assert note(sky.tap("End the turn")).startswith("The players have won. None of the")
    assert "Past armour 2, that leaves 1 hit of 7 damage." in str(sky.fight.log)
    assert "The weapon does 6 damage, plus 3 for net Successes, which makes 9." in str(
        sky.fight.log
    )


def test_no_win_is_announced_while_the_losers_can_still_do_something():
    sky = Sky(craft("x-wing"), craft("yt-1300", system_strain=16))
    assert sky.question.title == "X-wing acts"
    assert "left in the fight, unless a craft is repaired." in note(sky)
    torpedo = Homing(craft("y-wing").weapons[-1].gun, "npc", 1, 1)
    sky = Sky(craft("x-wing"), craft("y-wing", condition="destroyed"), homing=(torpedo,))
    assert (sky.question.title, "still homing" in note(sky)) == ("X-wing acts", True)
    assert "left in the fight" not in note(Sky(craft("x-wing")))


def test_the_turn_order_uses_the_names_of_the_sides():
    assert turn_order([Slot("npc"), Slot("pc"), Slot("pc")]) == (
        "The turn order is 1 of the opposition, then 2 of the players."
    )


def test_a_typed_roll_says_how_a_triumph_counts():
    sky = Sky(craft("tie-fighter"), craft("x-wing")).tap("Attack")
    assert "Count a Triumph as a Success too, and a Despair as a Failure." in note(sky)
