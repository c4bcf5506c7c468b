"""Attacks and what comes of them. Every value is worked by hand from the rules and the craft."""

import pytest

from rules_core.games.snap_roll.rules.combat.craft import Effect
from rules_core.games.snap_roll.rules.combat.harm import inflicted
from rules_core.games.snap_roll.rules.combat.hits import rolls_left
from rules_core.games.snap_roll.rules.combat.order import Moment
from rules_core.games.snap_roll.rules.criticals import CRITICAL_HITS
from rules_core.games.snap_roll.rules.destiny import Destiny
from rules_core.games.snap_roll.rules.weapons import Gun
from tests.support.dogfight import Sky, craft, person

LASER = "Attack", "Medium laser"
"""A Y-wing's is 6/3, and Linked 1."""
DONE = "Done spending"


def under_fire(target, *result, weapon="Medium laser", **options):
    return Sky(craft("y-wing"), target, **options).tap("Attack", weapon).rolls(*result)


def tolls(target):
    return target.hull_trauma, target.system_strain, *(hand.strain for hand in target.crew)


def warnings(sky):
    return [each.warning for each in sky.question.answers]


def test_an_a_wing_rolls_twice_and_is_warned_of_the_third():
    sky = Sky(craft("y-wing"), craft("a-wing"))
    for left in ("1 Snap Roll left.", "no Snap Rolls left."):
        assert sky.tap(*LASER).rolls(2).offered == {  # 6 + 2, less a cut of 5 and armour 2.
            "Take the hit": "The craft takes 6 hull trauma.",
            "Snap Roll": "The craft takes 1 hull trauma. "
            "It costs the craft 3 system strain and the pilot 3 strain.",
        }
        assert sky.tap("Snap Roll").said.endswith(left)
        sky.next_round()
    assert tolls(sky[2]) == (2, 6, 6)
    assert warnings(sky.tap(*LASER).rolls(1)) == [
        "That puts it out of the fight.",
        "Warning: this would disable the craft.",
    ]
    assert "helpless" in sky.tap("Snap Roll").said


@pytest.mark.parametrize(
    ("protection", "strain", "warning"),
    [
        ("none", 3, "Warning: this would knock out the pilot."),
        ("flight-suit", 1, ""),
        ("secured-droid", 0, ""),
    ],
)
def test_the_pilots_price(protection, strain, warning):
    sky = under_fire(craft("x-wing", person(protection=protection, strain=2, rival=True)), 1)
    assert sky.offered["Snap Roll"].endswith(f"the pilot {strain} wounds.")
    assert warnings(sky)[1] == warning
    assert tolls(sky.tap("Snap Roll")[2]) == (1, 3, strain)


@pytest.mark.parametrize(
    ("reading", "damages"), [("each", [10, 7, 4]), ("one", [10, 7]), ("all", [10, 4])]
)
def test_each_reading_of_linked(reading, damages):
    sky = under_fire(craft("x-wing"), 2, 2, readings={"linked": reading}).tap("A Linked hit")
    assert [int(text.split()[3]) for text in sky.offered.values()] == damages
    assert f"linked-{reading}" in sky.tap("Snap Roll").cited


def test_a_despair_pays_for_one_roll():
    sky = under_fire(craft("x-wing"), 2, 2, 0, 1).tap("A Linked hit", "A free Snap Roll")
    assert sky.offered["Snap Roll"].endswith("It is free.")
    assert tolls(sky.tap("2 Snap Rolls")[2]) == (4, 3, 3)


def test_everyone_aboard_pays_by_their_own_protection():
    crew = (
        person(),
        person("Vex", "gunner", strain=2),
        person("Suit", "engineer", protection="flight-suit"),
        person("R2", "astromech", protection="secured-droid"),
    )
    sky = under_fire(craft("yt-2400", *crew), 1, 3).tap("Everyone aboard pays")
    assert sky.offered["Snap Roll"].endswith("the pilot 3 strain, Vex 3 strain and Suit 1 strain.")
    assert warnings(sky)[1] == "Warning: this would knock out Vex."
    assert tolls(sky.tap("Snap Roll")[2]) == (1, 3, 3, 3, 1, 0)
    assert "Everyone aboard pays" not in under_fire(craft("yt-2400"), 1, 3).offered


@pytest.mark.parametrize(
    ("target", "why"),
    [
        (craft("tie-fighter", minions=3), "no-minions"),
        (craft("x-wing", speed=1), "who-may-roll"),
        (craft("x-wing", effects=(Effect("pinned"),)), "pinned"),
        (craft("b-wing", person(piloting=1)), "cut-before-armour"),
    ],
)
def test_a_roll_that_is_not_allowed_is_not_offered_and_the_log_says_why(target, why):
    sky = under_fire(target, 1)
    assert (sky.question.title, why in sky.cited) == ("Y-wing acts", True)
    assert sky[2].hull_trauma > 0


@pytest.mark.parametrize(
    ("advantage", "triumphs", "second"), [(4, 0, False), (5, 0, True), (2, 1, True), (-2, 1, False)]
)
def test_no_symbol_is_spent_twice(advantage, triumphs, second):
    sky = under_fire(craft("yt-1300"), 1, advantage, triumphs).tap("A Linked hit")
    assert ("A Critical Hit" in sky.offered) == second
    assert "A Linked hit" not in sky.offered


def test_a_hit_that_armour_stops_buys_no_more_hits_and_no_critical():
    sky = Sky(craft("b-wing"), craft("at-at")).tap("Attack", "Auto-blaster").rolls(2, 6)
    assert not {"A Critical Hit", "A Linked hit"} & sky.offered.keys()
    assert sky.tap(DONE).said.endswith("The armour of AT-AT stops all the damage.")


def test_ion_is_system_strain_on_top_of_the_price_and_hull_trauma_to_minions():
    sky = under_fire(craft("x-wing"), 3, weapon="Light ion").tap("Snap Roll")
    assert tolls(sky[2]) == (0, 5, 3)  # 5 + 3 - 3 - 3, and 3.
    group = under_fire(craft("tie-fighter", minions=2), 4, weapon="Light ion")[2]
    assert (tolls(group), group.flying) == ((7, 0, 0), 1)


def test_torpedoes_breach_wait_a_round_and_run_out():
    gun = Gun(name="Torpedoes", damage=8, critical=2, breach=6, slow_firing=1, limited_ammo=2)
    sky = Sky(craft("yt-1300", guns=(gun,)), craft("at-at")).tap("Attack").rolls(1)
    assert sky[2].hull_trauma == 9
    assert "Attack" not in sky.next_round().offered
    sky.next_round().tap("Attack").rolls(0).next_round().next_round()
    assert "Attack" not in sky.offered
    assert "Attack" in sky.tap("Reload Torpedoes").offered
    empty = craft("x-wing", guns=(gun,))
    empty = empty.with_weapon(0, empty.weapons[0]._replace(fired=2))
    assert "Reload Torpedoes" not in Sky(empty, craft("at-at")).offered


def test_each_mount_fires_once_a_round_whoever_is_at_it():
    crew = person(), person("A", "gunner"), person("B", "gunner")
    sky = Sky(craft("yt-1300", *crew), craft("at-at"))
    sky.tap("A", "Attack").rolls(0).tap("End the turn", "B", "Attack").rolls(0).tap("End the turn")
    assert (sky.question.title, "Attack" in sky.offered) == ("Pilot (YT-1300) acts", False)


def test_a_minion_group_loses_craft_and_ranks_and_a_critical_hit_carries_its_damage_over():
    sky = under_fire(craft("tie-fighter", person(agility=3), minions=4), 2)
    assert (sky[2].flying, sky[2].training(0, "gunnery").ranks) == (4, 3)
    sky.next_round().tap(*LASER).rolls(1, 3).tap("A Critical Hit")  # 6, 5 more, and 6 for it.
    assert (sky[2].hull_trauma, sky[2].flying, sky[2].training(0, "gunnery").ranks) == (17, 2, 1)


def test_a_critical_hit_counts_earlier_ones_further_payments_and_massive():
    hurt = inflicted(craft("yt-2400"), CRITICAL_HITS["navicomputer-failure"], "fore", 1)
    sky = under_fire(hurt, 1, 6).tap("A Critical Hit", "A worse Critical Hit", "Take the hit")
    assert "Power Fluctuations" in sky.tap("OK", total=53).said
    assert rolls_left(sky[2]) == 0
    massive = craft("yt-2400", built=hurt.built._replace(massive=1))
    assert "A Critical Hit" not in under_fire(massive, 1, 3).offered


@pytest.mark.parametrize(
    ("counts", "hit"), [(False, "mechanical-stress"), (True, "losing-power-to-shields")]
)
def test_vicious_counts_only_if_the_table_says_so(counts, hit):
    gun = Gun(name="Gun", damage=9, critical=1, vicious=2)
    sky = Sky(craft("y-wing", guns=(gun,)), craft("at-at"), readings={"vicious_counts": counts})
    sky.tap("Attack").rolls(1, 1).tap("A Critical Hit").tap("OK", total=1)
    assert sky[2].criticals[0].hit == hit


def test_a_roll_that_stops_a_hit_stops_its_critical_hit():
    sky = under_fire(craft("a-wing"), 1, 3).tap("A Critical Hit", "Snap Roll")
    assert (sky[2].criticals, "critical-after-roll" in sky.cited) == ((), True)


@pytest.mark.parametrize(
    ("vehicle", "hit", "changes", "strain"),
    [
        ("b-wing", "losing-power-to-shields", {"fore": 1}, 0),
        ("b-wing", "shields-failing", {"fore": 1, "aft": 0}, 0),
        ("cr90", "shields-down", {"fore": 0, "aft": 1, "port": 0, "starboard": 0}, 0),
        ("b-wing", "shield-overload", {"fore": 0, "aft": 0}, 2),
        ("tie-fighter", "losing-power-to-shields", {}, 1),
        ("tie-fighter", "shields-down", {}, 4),
        ("tie-fighter", "shield-overload", {"armour": 1}, 2),
        ("b-wing", "engine-damaged", {"top_speed": 3}, 0),
        ("at-at", "engine-damaged", {}, 0),
        ("b-wing", "engines-down", {"top_speed": 0}, 0),
        ("b-wing", "destabilized", {"hull_threshold": 7, "strain_threshold": 3}, 0),
        ("b-wing", "major-hull-breach", {}, 0),
        ("at-st", "major-hull-breach", {"hull_threshold": 7, "strain_threshold": 6}, 0),
    ],
)
def test_what_a_critical_hit_does_to_the_figures(vehicle, hit, changes, strain):
    after = inflicted(craft(vehicle), CRITICAL_HITS[hit], "fore", 1)
    assert (after.frame, after.system_strain) == (after.built._replace(**changes), strain)


def test_which_critical_hits_end_snap_rolls_or_the_craft():
    def after(hit, rounds):
        sky = Sky(craft("y-wing"), inflicted(craft("yt-2400"), hit, "fore", 1))
        for _ in range(rounds):
            sky.next_round()
        return sky[2]

    barred = {hit.id for hit in CRITICAL_HITS if not rolls_left(after(hit, 0))}
    assert barred == {"power-fluctuations", "engines-down", "vaporized"}
    for rounds, gone in ((1, {"vaporized"}), (2, {"vaporized", "breaking-up"})):
        assert {hit.id for hit in CRITICAL_HITS if after(hit, rounds).is_gone} == gone


def test_a_vaporized_craft_has_no_turn_to_evade_or_mend_in_and_is_no_target():
    strained = craft("x-wing", system_strain=4, effects=(Effect("evasive"),))
    sky = under_fire(strained, 1, 0, 7).tap("A Critical Hit", *["A worse Critical Hit"] * 6)
    sky.tap("Take the hit").tap("OK", total=99)
    assert (sky[2].condition, sky[2].effects) == ("destroyed", ())
    assert sky.tap("End the turn").question.title == "Round 1 is over"
    sky.tap("Start round 2")
    assert not {"Attack", "Out of turn"} & sky.offered.keys()


def test_the_picture_of_the_pool_follows_the_zone_the_extra_dice_and_destiny():
    sky = Sky(craft("y-wing"), craft("a-wing"), destiny=Destiny(1, 2)).tap(*LASER)
    assert (sky.pool, sky.tap("Aft 0").pool) == ("yyggppk", "yyggpp")
    assert sky.tap("More dice").tap("Use these", boost=1, setback=2).pool == "yyggbppkk"
    assert sky.tap("Use a light point", "Use a dark point").pool == "yyygbrpkk"
    assert sky.tap("Use a dark point").pool == "yyygbppkk"
    sky.tap("Roll it for me", dice=[1] * 9)  # Each first face is blank.
    assert [die.kind[0] for die in sky.fight.log[-1].told.lines[1].dice] == list("pppabddss")
    assert sky.fight.destiny == (0, 3)


@pytest.mark.parametrize(("covers", "pool"), [(True, "yyggrrk"), (False, "yyggppk")])
def test_an_adversary_covers_the_craft_unless_the_table_says_not(covers, pool):
    ace = craft("x-wing", person(adversary=2))
    assert (
        Sky(craft("y-wing"), ace, readings={"adversary_covers_craft": covers}).tap(*LASER).pool
        == pool
    )


def test_only_a_weapon_that_reaches_is_offered():
    sky = Sky(craft("x-wing"), craft("tie-fighter"), ranges={"1-2": "short"})
    assert sky.tap("Attack").rolls(0)[1].weapons[1].fired == 1
    far = Sky(craft("x-wing"), craft("tie-fighter"), ranges={"1-2": "medium"})
    assert ("Attack" in far.offered, far.question.note()[:18]) == (False, "No foe is in range")
    assert "Attack" not in Sky(craft("74-z"), craft("x-34"), ranges={"1-2": "short"}).offered


def test_a_large_craft_fires_by_arc_and_is_hit_in_any_of_four_zones():
    sky = Sky(craft("cr90"), craft("vigil"), ranges={"1-2": "medium"}).tap("Attack", "Port")
    assert list(sky.offered) == ["Medium turbolaser", "Light turbolaser"]
    assert (sky.tap("Light turbolaser").pool, sky.tap("Aft 1").pool) == ("yyggppkk", "yyggppk")
    assert sky.rolls(1)[2].hull_trauma == 7  # 9 + 1, less armour 5 with Breach 2.


def test_a_personal_weapon_does_whole_points():
    sky = Sky(craft("74-z"), craft("a-a5")).tap("Attack").rolls(8)  # 19 at personal scale.
    assert sky[2].hull_trauma == 1


def test_guided_attacks_again_when_the_round_ends_and_may_be_rolled_against():
    sky = under_fire(craft("x-wing", effects=(Effect("evasive"),)), 0, 3, weapon="Torpedoes")
    sky.tap("Guided").until("A Guided weapon (Torpedoes) attacks X-wing again")
    assert sky.pool == "ggrk"
    sky.rolls(0, 3).tap("Guided")
    assert sky.question.title == "Round 1 is over"
    sky.until("A Guided weapon (Torpedoes) attacks X-wing again").rolls(1).tap("Snap Roll")
    assert (sky.fight.round, tolls(sky[2]), sky[1].weapons[2].fired) == (2, (6, 3, 3), 1)


def test_blast_hurts_the_target_on_a_miss_and_others_only_if_they_are_named():
    sky = under_fire(craft("x-wing"), 0, 3, weapon="Torpedoes").tap("Blast, on a miss")
    assert sky.offered["Take the hit"] == "The craft takes 6 hull trauma."
    sky = Sky(craft("y-wing"), craft("at-at"), craft("at-st", speed=1))
    sky.tap("Attack", "AT-AT", "Torpedoes").rolls(2, 2).tap("Blast")
    assert (sky[2].hull_trauma, sky[3].hull_trauma) == (10, 8)


def test_auto_fire_is_harder_rolls_against_the_hardest_and_hits_any_declared_target():
    sky = Sky(craft("firespray"), craft("a-a5"), craft("hwk-290", speed=0))
    sky.tap("Attack", "A-A5 speeder truck", "Auto-blaster")
    pools = [sky.pool, sky.tap("Auto-fire").pool, sky.tap("Also at HWK-290").pool]
    assert pools == ["yyggpp", "yyggppp", "yyggpppk"]
    sky.rolls(1, 4).tap(*["Auto-fire at A-A5 speeder truck"] * 2)
    assert (sky[2].hull_trauma, sky[3].hull_trauma) == (8, 2)


def test_a_tractor_holds_until_a_piloting_action_breaks_it():
    sky = Sky(craft("citadel"), craft("x-wing")).tap("Attack", "Medium tractor beam").rolls(1)
    assert "Evasive Maneuvers" not in sky.until("X-wing acts").offered
    assert (sky[2].hull_trauma, sky.tap("Break free").pool) == (0, "yyggbpppp")
    assert "Evasive Maneuvers" in sky.rolls(1).offered


def test_a_harpoon_ensnares_and_knocks_down_only_a_walker():
    sky = Sky(craft("t-47-civilian"), craft("at-at")).tap("Attack").rolls(1, 7)
    assert sky.offered["Knockdown"].startswith("Costs 5 Advantage")
    sky.tap("Knockdown", "Ensnare")
    assert [(it.kind, it.ends and it.ends.round) for it in sky[2].effects] == [
        ("prone", None),
        ("ensnared", 6),
    ]
    assert (
        "Knockdown"
        not in Sky(craft("t-47-civilian"), craft("x-34")).tap("Attack").rolls(1, 7).offered
    )


@pytest.mark.parametrize(("spares", "condition"), [(False, "destroyed"), (True, "adrift")])
def test_a_small_foe_past_its_hull_threshold_blows_up_or_is_disabled(spares, condition):
    sky = under_fire(craft("tie-fighter"), 3, readings={"spares_small_craft": spares})
    assert (sky.tap("Take the hit")[2].condition, sky[2].criticals) == (condition, ())


def test_a_freighter_drifts_with_a_critical_hit_and_is_revived_to_limp():
    sky = under_fire(craft("yt-1300", hull_trauma=20), 2).tap("Take the hit").tap("OK", total=70)
    assert (sky[2].condition, sky[2].criticals[0].hit) == ("adrift", "navicomputer-failure")
    assert not {"Attack", "Accelerate"} & sky.until("YT-1300 acts").offered.keys()
    assert sky.tap("Revive the craft").pool == "ggppp"
    frame = sky.rolls(1)[2].frame
    assert (sky[2].hull_trauma, sky[2].speed, frame.top_speed, frame.handling) == (21, 1, 1, -3)
    sky.set(2, hull_trauma=10)
    sky.next_round().tap(*LASER).rolls(1).tap("OK", total=33)  # And 10, and 30.
    assert sky[2].criticals[1].hit == "power-fluctuations"
    assert "Attack" not in sky.until("YT-1300 acts").offered


def test_a_craft_past_its_strain_threshold_is_helpless_until_it_is_mended():
    sky = under_fire(craft("b-wing", person(piloting=0)), 5, weapon="Light ion")  # 7 of 6.
    assert (sky[2].frame.defences, sky[2].speed, sky.next_round()[2].speed) == ("0/0", 4, 0)
    assert "Attack" not in sky.until("B-wing acts").offered
    assert sky.tap("Damage Control").pool == "ggppp"
    assert (sky.rolls(3)[2].frame.defences, "Accelerate" in sky.offered) == ("2/1", True)


def test_a_component_is_knocked_out_in_place_of_damage():
    sky = under_fire(craft("x-wing"), 2, 3).tap("Knock out a component", "Medium laser")
    assert (sky[2].hull_trauma, sky[2].effects) == (0, (Effect("weapon-off", Moment(2)),))
    assert (sky[2].can_fire(0, 1), sky.next_round().next_round()[2].can_fire(0, 3)) == (False, True)
