import pytest

from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.healing.cures import PROCEDURES
from rules_core.games.d6.rules.healing.medpacs import Medpac
from rules_core.games.d6.rules.healing.rest import REST, rest_outlooks
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.games.d6.rules.other_harm import WEAPON_DAMAGE, armour_damage
from rules_core.games.d6.rules.rolls import totals
from rules_core.probability import CERTAIN

DYING = INJURIES["mortally_wounded"]


def test_each_further_medpac_is_a_band_harder_and_then_ten():
    assert [Medpac.on(DYING, n).heals_at.number for n in range(5)] == [18, 25, 35, 45, 55]
    assert Medpac.on(INJURIES["healthy"]) is Medpac.on(INJURIES["killed"]) is None


def test_only_failing_by_more_than_ten_blocks():
    results = [Medpac.on(DYING).result(total) for total in (18, 17, 8, 7, None)]
    assert results == ["healed", "failed", "failed", "blocked", "failed"]


def test_one_roll_saves_and_heals_the_stabilised():
    results = [Medpac.on(DYING, stabilised=True).result(total) for total in (18, 13, 12, 3, 2)]
    assert results == ["healed", "saved", "failed", "failed", "blocked"]


def test_the_edges_of_the_chart_for_rest():
    after = [REST["incapacitated"].after(total).id for total in (-1, 6, 7, 8, 9)]
    assert after == [*["mortally_wounded"] * 2, *["incapacitated"] * 2, "wounded_twice"]


def test_rest_is_certain_only_when_the_dice_make_it_so():
    assert rest_outlooks(totals(Code(1), "off"))["wounded"].dies == CERTAIN
    assert rest_outlooks(totals(Code(5), "off"))["wounded"].recovers == CERTAIN
    assert rest_outlooks(totals(Code(5), "off"))["incapacitated"].dies.can_happen
    assert rest_outlooks(totals(Code(9), "off"))["mortally_wounded"].mean_days == 35 + 14 + 3 + 3


@pytest.mark.parametrize(
    ("state", "after"),
    [
        ("wounded", "incapacitated"),
        ("wounded_twice", "mortally_wounded"),
        ("incapacitated", "killed"),
        ("mortally_wounded", "killed"),
    ],
)
def test_a_failure_is_two_levels_worse_except_for_a_doctor_with_bacta(state, after):
    failed = {row.id: row.after(INJURIES[state], succeeded=False).id for row in PROCEDURES}
    assert failed == dict.fromkeys(failed, after) | {"bacta": state}


def test_the_worst_damage_to_armour_stands():
    def left(*ids):
        return str(armour_damage(INJURIES[id] for id in ids).left_of(Code(2)))

    assert armour_damage([INJURIES["stunned"]]) is None
    assert left("wounded", "wounded") == "1D+2"
    assert left("incapacitated", "wounded") == "1D"
    assert left("mortally_wounded") == "0D"


def test_a_weapon_is_damaged_on_the_chart_for_objects():
    rows = (next(row for row in WEAPON_DAMAGE if row.margin.holds(margin)) for margin in (4, 9, 13))
    effects = [row.effect for row in rows]
    assert effects == ["−1D damage", "−2D damage, +10 to use", "Unusable until repaired"]
