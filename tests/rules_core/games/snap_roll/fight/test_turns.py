"""Initiative, manoeuvres, actions and what results buy. Every value is worked by hand."""

from dataclasses import replace

import pytest

from rules_core.games.snap_roll.rules.combat.craft import Effect
from rules_core.games.snap_roll.rules.combat.harm import inflicted
from rules_core.games.snap_roll.rules.combat.order import Slot
from rules_core.games.snap_roll.rules.crew import Training
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from tests.support.dogfight import Sky, craft, person
from tests.support.snap_roll import outcomes

END, DONE, EVADE = "End the turn", "Done spending", "Evasive Maneuvers"
FREE = "Your first manoeuvre of the turn is free."
TOLL = "the craft 2 system strain, as its second Pilot Only manoeuvre this round."
TIE = craft("tie-fighter")


def freighter(**changes):
    skills = dict.fromkeys(["mechanics", "computers", "leadership"], Training(3, 2))
    crew = person("Pia"), person("Gus", "gunner"), person("Eng", "engineer", skills=skills)
    return craft("yt-1300", *crew, **changes)


def teams(sky):
    return " ".join(slot.team for slot in sky.fight.slots)


def test_initiative_ranks_by_successes_then_advantage_and_a_pc_wins_a_tie():
    pair = craft("yt-1300", person("A", skills={"cool": Training(3, 1)}), person("B", "gunner"))
    sky = Sky(pair, TIE, craft("tie-bomber", minions=3), slots=())
    for id in (1, 2, 3):
        sky.set(id, crew=tuple(hand._replace(has_slot=False) for hand in sky[id].crew))
    sky.tap("Roll initiative", pc="yes", band="short")
    assert (sky.question.title, sky.pool) == ("A (YT-1300) rolls Cool for initiative", "ygg")
    sky.rolls(1, 1).rolls(0, 4)
    assert sky.question.title == "TIE Fighter rolls Vigilance for initiative"
    sky.rolls(1, 1).rolls(1, 2)
    assert (teams(sky), sky.fight.ranges) == ("npc pc npc pc", {"1-2": "short", "1-3": "short"})
    assert list(sky.offered) == ["TIE Fighter", "TIE Bomber", "Out of turn"]


def test_a_side_fills_its_slots_in_any_order_nobody_acts_twice_and_spare_slots_are_skipped():
    slots = tuple(Slot(team, 9 - at) for at, team in enumerate(["pc", "npc", "pc", "npc", "pc"]))
    sky = Sky(freighter(), TIE, slots=slots).tap("Eng", END)
    assert sky.question.title == "TIE Fighter acts"
    assert list(sky.tap(END).offered) == ["Pia", "Gus"]
    assert sky.tap("Gus", END).question.title == "Pia (YT-1300) acts"
    assert list(sky.tap(END, "Start round 2").offered) == ["Pia", "Gus", "Eng", "Out of turn"]


def test_someone_may_act_out_of_turn_in_place_of_their_own_slot():
    sky = Sky(craft("x-wing"), TIE).tap("Out of turn", "TIE Fighter", EVADE, END)
    assert sky.question.title == "X-wing acts"
    assert sky.tap(END).question.title == "Round 1 is over"


def test_a_lone_pilot_pays_for_a_second_manoeuvre_twice_and_never_makes_three():
    sky = Sky(craft("x-wing"), TIE)
    assert (sky.rows[EVADE], sky.offered[EVADE]) == (FREE, "")
    sky.tap(EVADE)
    assert sky.rows["Decelerate"] == f"These also cost {TOLL}"
    assert sky.rows["Aim"] == "A second manoeuvre costs 2 strain or your action."
    assert list(sky.rows).index("Aim") < list(sky.rows).index("Decelerate")
    sky.tap("Decelerate", "Pay 2 strain and 2 system strain")
    assert (sky[1].speed, sky[1].system_strain, sky[1].crew[0].strain) == (4, 2, 2)
    assert ("Attack" in sky.offered, "Aim" in sky.offered) == (True, False)


def test_paying_with_the_action_ends_the_turn():
    sky = Sky(craft("x-wing"), TIE).tap("Aim", "Aim", "Pay the action")
    assert (sky.question.title, sky[1].crew[0].strain) == ("TIE Fighter acts", 0)
    assert sky.next_round().tap("Attack", "Medium laser").pool == "yyggbbpp"


def test_with_two_pilots_only_the_craft_pays_and_there_is_no_third():
    crew = person("A"), person("B", "copilot"), person("C", "copilot"), person("D", "gunner")
    sky = Sky(craft("yt-1300", *crew), TIE).tap("A", EVADE, END, "B")
    assert (sky.rows["Aim"], sky.rows["Decelerate"]) == (FREE, f"These cost {TOLL}")
    assert "Decelerate" not in sky.tap("Decelerate", END, "C").offered
    assert "Accelerate" not in Sky(craft("yt-1300", *crew, speed=1), TIE).tap("D").offered


@pytest.mark.parametrize(
    "limited",
    [
        craft("cr90"),
        craft("tie-fighter", minions=3),
        inflicted(craft("x-wing"), CRITICAL_HITS["power-fluctuations"], "fore", 1),
        craft("x-wing", system_strain=9),
    ],
)
def test_who_has_no_second_pilot_only_manoeuvre(limited):
    assert "Decelerate" not in Sky(limited, TIE).tap("Decelerate").offered


def test_punch_it_costs_a_point_for_each_point_gained():
    sky = Sky(craft("x-wing", speed=2), TIE)
    assert (sky.offered["Punch It"], EVADE in sky.offered) == ("+3 system strain", False)
    assert (sky.tap("Punch It")[1].speed, sky[1].system_strain) == (5, 3)


def test_evasion_lasts_until_the_pilots_next_turn_ends_and_doesnt_stack():
    sky = Sky(craft("x-wing"), TIE).tap(EVADE, END, "Stay on Target", "Attack")
    assert sky.pool == "yyygrpk"
    sky.rolls(0).next_round().tap(EVADE, "Attack", "Medium laser")
    assert sky.pool == "yyygrp"
    sky.rolls(0).next_round()
    assert (len(sky[1].effects), sky[2].effects) == (1, ())
    assert sky.tap(END)[1].effects == ()


@pytest.mark.parametrize(
    ("speed", "start", "costs"),
    [
        (1, "close", {"close": 1, "short": 2}),
        (3, "close", {"close": 1, "short": 1, "medium": 2}),
        (5, "close", {"close": 1, "short": 1, "medium": 1, "long": 2}),
        (5, "medium", {"close": 1, "short": 2, "long": 2}),
        (3, "extreme", {"long": 2}),
    ],
)
def test_the_cost_of_each_move(speed, start, costs):
    sky = Sky(craft("x-wing", speed=speed), TIE, ranges={"1-2": start}).tap("Fly or Drive")
    assert {it.id: int(it.detail[0]) for it in sky.question.answers} == costs


def test_a_large_craft_pays_for_a_move_over_two_turns():
    sky = Sky(craft("cr90"), TIE).tap("Fly or Drive", "To medium range")
    assert sky.fight.ranges == {}
    assert sky.next_round().tap("Fly or Drive", "To medium range").fight.ranges == {"1-2": "medium"}


def test_angled_shields_stay_and_no_zone_passes_four():
    sky = Sky(craft("x-wing"), TIE).tap("Angle shields", "From aft to fore")
    assert sky.next_round()[1].frame.defences == "2/0"
    strong = craft("x-wing")
    strong = strong._replace(built=strong.built._replace(fore=4, aft=2))
    assert Sky(strong, TIE).tap("Angle shields")[1].frame.defences == "3/3"


def test_a_gunners_aim_survives_the_flying_but_not_hull_trauma_or_another_manoeuvre():
    sky = Sky(freighter(), TIE).tap("Gus", "Called shot", END, "Pia", "Decelerate").next_round()
    assert sky.tap("Gus", "Attack").pool == "yyggppkk"
    sky.rolls(0).tap("Aim").until("TIE Fighter acts").tap("Attack").rolls(1).tap("Take the hit")
    assert sky[1].crew[1].aim == 0
    sky = Sky(craft("x-wing"), TIE).tap("Aim", "Decelerate", "Pay 2 strain")
    assert sky[1].crew[0].aim == 0


def test_a_tailspin_hinders_attacks_and_bars_manoeuvres_through_the_pilots_next_turn():
    sky = Sky(inflicted(freighter()._replace(id=1), CRITICAL_HITS["tailspin"], "fore", 1), TIE).tap(
        "Gus"
    )
    assert ("Aim" in sky.offered, sky.tap("Attack").pool) == (False, "yyggppkk")
    assert "Aim" in sky.rolls(0).tap("Pia", END).offered
    assert [(each.hit, each.passed) for each in sky[1].criticals] == [("tailspin", True)]


def test_the_advantage_ignores_evasion_picks_the_zone_and_is_harder_to_take_back():
    evading = craft("a-wing", effects=(Effect("evasive"),))
    sky = Sky(craft("x-wing"), evading).tap("Gain the Advantage")
    assert sky.pool == "yyggbppp"  # One slower.
    sky.rolls(1, 0, 1).tap("No room to Snap Roll (optional)", END, "Gain the Advantage")
    assert sky.pool == "yyggbbbpp"  # Faster, and one harder.
    assert sky.rolls(0).next_round().tap("Attack", "Medium laser").pool == "yyggpp"
    assert (sky.rolls(1)[2].hull_trauma, "pinned" in sky.cited) == (5, True)
    assert sky.next_round()[1].effects == ()


@pytest.mark.parametrize(("strain", "pool"), [(4, "yyp"), (5, "yypp"), (10, "yypp"), (11, "yyppp")])
@pytest.mark.parametrize(("each", "mended"), [(False, 1), (True, 3)])
def test_an_astromechs_damage_control(strain, pool, each, mended):
    ship = craft("x-wing", person(), person("R2", "astromech"), system_strain=strain)
    sky = Sky(ship, TIE, readings={"mends_each_success": each}).tap("R2", "Damage Control")
    assert (sky.pool, sky.rolls(3)[1].system_strain) == (pool, strain - mended)


def test_the_hull_is_mended_once_and_a_critical_hit_by_its_roll():
    hurt = freighter(hull_trauma=11)
    for id in ("engine-damaged", "shield-overload"):
        hurt = inflicted(hurt, CRITICAL_HITS[id], "fore", 1)
    sky = Sky(hurt, TIE).tap("Eng", "Damage Control")
    assert list(sky.offered) == ["System strain", "Hull trauma (once a fight)", "Engine Damaged"]
    assert sky.tap("Hull trauma (once a fight)").pool == "yygpp"
    assert sky.rolls(3)[1].hull_trauma == 8
    assert "Manual Repairs" not in sky.next_round().tap("Gus", "Crew action").offered
    sky.tap("Spoofing").rolls(0).tap(END, "Eng", "Damage Control")
    assert list(sky.offered) == ["System strain", "Engine Damaged"]
    assert (sky.tap("Engine Damaged").pool, sky.rolls(1)[1].frame.top_speed) == ("yygppp", 3)


def crew_action(name, *taps, foe=TIE, ship=None, **state):
    return Sky(ship or freighter(), foe, **state).tap("Eng", "Crew action", name, *taps)


def test_manual_repairs_mend_one_and_another_for_two_extra_successes():
    assert crew_action("Manual Repairs", ship=freighter(hull_trauma=9)).rolls(4)[1].hull_trauma == 7


def test_plot_course_and_copilot_ease_the_pilots_next_check():
    sky = crew_action("Plot Course", terrain=3).rolls(2).tap(END, "Pia", "Something else")
    assert (
        sky.tap("Fly through a hazard").pool == "yyggrrpkk"
    )  # Handling, and one of the terrain's.
    sky = crew_action("Copilot").rolls(1).tap(END, "Pia", "Something else", "Fly through a hazard")
    assert (sky.pool, sky.rolls(0).fight.carried) == ("yyggrppk", ())


def test_boosted_shields_last_a_round_for_each_success():
    sky = crew_action("Boost Shields", "Aft").rolls(2)
    assert (sky[1].frame.defences, sky[1].system_strain) == ("1/2", 1)
    assert sky.next_round().next_round().tap("Gus", END)[1].frame.defences == "1/2"
    assert sky.tap("Eng", END)[1].frame.defences == "1/1"


def test_fire_discipline_helps_the_next_gunners_and_its_hits_strain():
    sky = crew_action("Fire Discipline", foe=craft("at-at")).rolls(3, 3).tap("Straining hits", END)
    assert sky.tap("Gus", "Attack").pool == "yyggbpp"
    assert sky.rolls(1)[2].system_strain == 1
    assert sky.tap(END, "Attack").pool == "yyggbpp"
    assert sky.rolls(0).fight.carried == ()


def test_slicing_jamming_scanning_and_spoofing():
    sky = crew_action("Slice Enemy's Systems", foe=craft("a-wing")).rolls(1, 2, 1)
    foe = sky.tap("Overload it", "Turn off a weapon", "Missiles")[2]
    assert (foe.frame.defences, foe.system_strain, foe.can_fire(1, 1)) == ("0/0", 1, False)
    assert "Computers check against 3 Difficulty dice" in crew_action("Jamming").rolls(3).said
    assert "hull threshold of 6" in crew_action("Scan the Enemy").rolls(1).said
    sky = crew_action("Spoofing", foe=craft("x-wing")).rolls(1, 2).tap("Better spoofing")
    assert sky.until("X-wing acts").tap("Attack", "Torpedoes").pool == "yyggrrk"


def missed(*symbols, ship=None, foe=TIE):
    return Sky(ship or freighter(), foe).tap("Gus", "Attack").rolls(0, *symbols)


def test_the_menu_has_only_what_the_symbols_can_buy():
    one = {DONE, "Help the next ally", "Notice a detail"}
    two = one | {"Explain each", "A free manoeuvre", "Hinder the target", "Help any ally"}
    assert (missed(1).offered.keys(), missed(2).offered.keys()) == (one, two)
    assert missed(0, 1).offered.keys() == two | {
        "Rattle the target",
        "Set up an ally",
        "Turn the battle",
    }
    assert missed(-1).offered.keys() == {DONE, "Strain the craft"}
    assert missed(0).question.title == "Gus (YT-1300) acts"


def test_a_miss_with_three_advantage_and_a_triumph_reaches_the_right_checks():
    sky = missed(3, 1).tap("Help the next ally", "Hinder the target", "Set up an ally", "Pia")
    sky.set(1, system_strain=1)
    assert sky.tap(END, "Eng", "Damage Control").pool == "yygbp"
    assert sky.rolls(0).tap(END, "Attack").pool == "yyygpp"
    assert sky.rolls(0).tap(END, "Attack").pool == "yyggppkk"
    assert sky.rolls(0).fight.carried == ()


@pytest.mark.parametrize(
    ("symbols", "bought", "price"),
    [
        (2, "A free manoeuvre", f"These cost {TOLL}"),
        (
            3,
            "A free Pilot Only manoeuvre",
            "The roll has bought one of these Pilot Only manoeuvres.",
        ),
    ],
)
def test_a_bought_manoeuvre_spares_the_pilot_and_the_dearer_one_the_craft(symbols, bought, price):
    sky = Sky(craft("z-95"), TIE).tap(EVADE, "Attack", "Light laser").rolls(0, symbols).tap(bought)
    assert sky.rows["Decelerate"] == price
    assert (sky.tap("Decelerate")[1].crew[0].strain, sky.question.title) == (0, "TIE Fighter acts")


def test_threat_strains_again_and_again_and_can_end_a_manoeuvre():
    sky = missed(-3, ship=freighter(effects=(Effect("evasive"),)))
    sky.tap("Strain the craft", "Strain the craft", "Lose a manoeuvre's benefit")
    assert (sky[1].system_strain, sky[1].effects) == (2, ())


def test_a_slot_that_falls_stays_last_and_is_not_filled_twice():
    sky = missed(-3).tap("Lose the initiative")
    assert teams(sky) == "pc pc npc pc"
    assert sky.until("TIE Fighter acts").tap(END).question.title == "Round 1 is over"


def test_an_opening_and_a_foes_free_manoeuvre():
    sky = missed(-5).tap("Leave an opening", "A manoeuvre for a foe", "Stay on Target")
    assert sky.until("TIE Fighter acts").rows[EVADE] == FREE
    assert sky.tap("Attack").pool == "yyygpk"


def test_a_despair_fails_the_manned_weapon_without_a_critical_hit():
    sky = missed(0, 0, 1).tap("A weapon failure")
    assert (sky[1].criticals, [sky[1].can_fire(at, 2) for at in (0, 1)]) == ((), [False, True])


def test_a_collision_is_major_after_a_miss_and_a_minor_one_may_come_to_nothing():
    sky = missed(0, 0, 1).tap("A collision", "TIE Fighter").tap("OK", total=12).tap("OK", total=12)
    assert [sky[id].criticals[0].hit for id in (1, 2)] == ["mechanical-stress", "jostled"]
    sky = Sky(freighter(), craft("at-at")).tap("Gus", "Attack").rolls(1, 0, 0, 1)
    assert sky.tap("A collision", "The terrain").tap("OK", total=10)[1].criticals == ()


def test_a_copilot_takes_over_the_snap_rolls():
    ship = craft("yt-2400", person("A"), person("B", "copilot", piloting=4))
    ship = ship.with_hand(0, ship.crew[0]._replace(strain=13))
    sky = Sky(TIE, ship).tap("Attack").rolls(3).tap("Snap Roll")
    assert (sky[2].hull_trauma, sky[2].crew[1].strain) == (1, 3)


def test_the_page_rolls_for_a_side_that_leaves_it_the_dice():
    sky = Sky(craft("y-wing"), TIE)
    sky.fight = replace(sky.fight, real_dice=())
    hits = sum(chance for net, chance in outcomes("yyggpp").items() if net[0] > 0)
    assert f"Chance of success: {hits:.0%}" in sky.tap("Attack", "Medium laser").question.note()
    assert "misses" in sky.tap("Roll", dice=[1] * 6).said
