from dataclasses import replace

import pytest

from rules_core.errors import BadValueError
from rules_core.games.d6.forms.wording import Roller
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.craft.catalogue import CRAFT
from rules_core.games.d6.rules.craft.charts import CRAFT_DAMAGE, ION_DAMAGE
from rules_core.games.d6.rules.craft.collisions import ram_needs, with_nothing_to_hit
from rules_core.games.d6.rules.craft.guns import ARCS, GunRanges, Mounts
from rules_core.games.d6.rules.craft.movement import SPEEDS, TERRAINS, Movement, speeds_after
from rules_core.games.d6.rules.craft.shields import can_share, cut_to, even_shares
from rules_core.games.d6.rules.craft.shots import missile_penalty
from rules_core.games.d6.rules.craft.vessels import Vessel
from rules_core.games.d6.rules.craft.wrecking import take_result
from tests.support.dice import Scripted


def vessel(id, **state):
    return Vessel(craft=CRAFT[id].craft, **state)


def after(start, result, *faces):
    dice = Scripted(*faces)
    return take_result(start, (CRAFT_DAMAGE.by_id | ION_DAMAGE.by_id)[result], Roller("add", dice))


def move(terrain, speed, mover="vehicle", rate=20, **more):
    return Movement(mover=mover, rate=rate, terrain=TERRAINS[terrain], speed=SPEEDS[speed], **more)


@pytest.mark.parametrize(
    ("terrain", "needs"),
    [
        ("very-easy", [None, None, 3, 8]),
        ("moderate", [None, None, 13, 18]),
        ("difficult", [13, 18, 25, 35]),
        ("heroic", [25, 35, 45, 55]),
    ],
)
def test_each_speed_shifts_the_terrains_band(terrain, needs):
    assert [move(terrain, speed.id).needed for speed in SPEEDS] == needs


def test_only_a_cautious_move_with_no_roll_is_free():
    moves = [("easy", "cautious"), ("easy", "cruising"), ("difficult", "cautious")]
    assert [move(*each).actions for each in moves] == [0, 1, 1]
    assert move("easy", "cautious", stunt=4).needed == 12
    assert move("easy", "cautious", rams=True).actions == 2


def test_a_starship_rounds_up_and_a_failure_covers_less():
    assert move("easy", "cautious", "starship", 5).distance() == 3
    assert move("easy", "cautious", "vehicle", 21).distance() == 10.5
    fast, sprint = move("moderate", "high"), move("moderate", "high", "foot", 10)
    assert [fast.distance(fast.mishap(total)) for total in (13, 10, 9, 6, 2)] == [
        40,
        40,
        20,
        10,
        10,
    ]
    assert [sprint.distance(sprint.mishap(total)) for total in (9, 3, 2)] == [10, 10, 5]


def test_speed_changes_by_one_step_in_a_craft_and_two_on_foot():
    def ids(now, mover):
        return [each and each.id for each in speeds_after(now, mover)]

    assert ids(SPEEDS["cruising"], "starship") == ["cautious", "cruising", "high"]
    assert ids(None, "foot") == [None, "cautious", "cruising"]


def test_with_nothing_to_hit_only_a_vehicle_that_fails_worst_takes_damage():
    def spins(mover, total):
        going = move("heroic", "cruising", mover)
        return bool(with_nothing_to_hit(going, going.mishap(total)).spins)

    assert [spins("vehicle", 15), spins("vehicle", 14), spins("starship", 14)] == [
        True,
        False,
        True,
    ]


def test_a_dodge_never_makes_a_ram_easier():
    ram = move("moderate", "high", number=12, rams=True)
    assert [ram_needs(ram, 9, "normal"), ram_needs(ram, 25, "normal")] == [22, 25]
    assert ram_needs(ram, 9, "full") == 31


def test_missiles_are_harder_against_speed():
    assert [missile_penalty(units, in_space=True) for units in (2, 3, 5, 40)] == [0, 5, 15, 20]
    metres = (99, 100, 150.5, 151, 251)
    assert [missile_penalty(each, in_space=False) for each in metres] == [0, 5, 5, 10, 20]


def test_ranges_and_arcs_are_read_as_printed():
    ranges = GunRanges.parse("1–3 / 12 / 25")
    found = [ranges.range_at(units) for units in (0, 1, 3, 4, 25, 26)]
    assert [each and each.id for each in found] == [
        "point-blank",
        "short",
        "short",
        "medium",
        "long",
        None,
    ]
    assert GunRanges.parse("1/3/7").range_at(0).id == "short"
    assert GunRanges.parse("?/1000/2000").range_at(60).id == "medium"
    assert str(Mounts.parse("Front, rear")) == "front/back"
    assert all(Mounts.parse("turret")[0].covers(arc) for arc in ARCS)
    for parse, text in [
        (GunRanges.parse, "5/5/9"),
        (Mounts.parse, "up"),
        (Mounts.parse, "2 front, back"),
    ]:
        with pytest.raises(BadValueError):
            parse(text)


def test_shields_are_shared_by_dice_and_by_pips():
    assert even_shares(Code(1, 2), 2) == [Code(1, 1), Code(0, 1)]
    assert can_share(Code(1, 2), {"front": Code(1), "back": Code(0, 2)})
    assert not can_share(Code(1), {"front": Code(0, 1), "back": Code(0, 2)})
    assert cut_to(Code(1), {"back": Code(1), "front": Code(1)}, "back") == {"front": Code(1)}


def test_a_pip_counts_as_shields_left_and_then_the_controls_ionize():
    state, seen = vessel("y-wing-s3"), []
    for _ in range(3):
        state = after(state, "shields_blown").vessel
        seen.append((state.shields, state.ionized))
    assert seen == [(Code(0, 2), 0), (Code(0), 0), (Code(0), 1)]


def test_ionization_lasts_two_rounds_and_enough_of_it_freezes():
    once = after(vessel("x-wing"), "ionized_2").vessel
    assert (once.manoeuvrability, once.shields, once.frozen) == (Code(1), Code(0), False)
    frozen = after(once.next_round(), "ionized_1").vessel
    rounds = [frozen, frozen.next_round(), frozen.next_round().next_round()]
    assert [(each.ionized, each.frozen) for each in rounds] == [(3, True), (1, True), (0, False)]
    assert after(vessel("tie-bomber"), "ionized_1").vessel.frozen
    assert after(vessel("x-wing"), "controls_dead").vessel.next_round().next_round().frozen


@pytest.mark.parametrize(
    ("level", "result", "now"),
    [
        ("light", "light", "light"),
        ("light", "heavy", "heavy"),
        ("heavy", "light", "severe"),
        ("heavy", "severe", "severe"),
        ("severe", "shields_blown", "severe"),
        ("severe", "light", "destroyed"),
    ],
)
def test_damage_adds_up(level, result, now):
    assert after(vessel("x-wing", level=level), result, 1).vessel.level == now


def test_damage_that_steps_up_rolls_on_the_new_column():
    assert after(vessel("x-wing", level="heavy"), "light", 6).vessel.destroyed


def test_with_no_manoeuvrability_left_moves_go_and_five_destroy():
    walker = after(vessel("at-at"), "heavy", 1).vessel
    assert [speed.id for speed in walker.speeds] == ["cautious", "cruising"]
    assert after(replace(walker, level="", moves_lost=4), "light", 5).vessel.destroyed


def test_one_gun_of_many_is_lost_and_one_type_in_one_arc():
    one = after(vessel("corellian-corvette"), "light", 2, 6)
    assert one.vessel.arcs_of(0, ARCS) == ["front", "left", "right"]
    assert (one.wrecked_guns, one.aboard) == ((0,), Code(1))
    front = after(vessel("imperial-star-destroyer"), "heavy", 2, 1, 2)
    assert front.vessel.guns_lost == {"1 front": 20}
    assert front.wrecked_guns == ()
    assert front.vessel.broken == ("Heavily damaged: ion cannons (front) out of action.",)


def test_a_ship_breaks_up_when_its_rounds_have_run_out():
    doomed = after(vessel("x-wing"), "severe", 5, 1).vessel
    assert [doomed.next_round().destroyed, doomed.next_round().next_round().destroyed] == [
        False,
        True,
    ]


def test_each_crafts_mounts_hold_all_its_guns():
    for craft in CRAFT:
        for gun in craft.weapons:
            if not gun.batteries:
                assert sum(mount.guns or gun.count for mount in gun.arcs) == gun.count, craft.id
