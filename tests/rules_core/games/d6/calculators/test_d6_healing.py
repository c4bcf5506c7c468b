import pytest

from tests.support.d6 import Asked, chance, refusal, wild


@pytest.mark.parametrize(
    ("total", "needed", "told"),
    [
        (18, 18, "The patient is now incapacitated."),
        (13, 13, "The patient will live, but is still mortally wounded."),
        (3, 13, "The medpac is used up, and nothing changes."),
        (2, 13, "It fails so badly that this patient can have no medpac for 24 hours."),
    ],
)
def test_a_real_roll_on_a_stabilised_patient(total, needed, told):
    asked = Asked("d6-healing", state="mortally_wounded", stabilised="yes", skill=total)
    assert asked.report.verdict == f"The healer rolls {total}, and needs {needed}. {told}"


def test_the_gamemasters_number_moves_what_blocks():
    asked = Asked("d6-healing", state="wounded", skill="2D", difficulty=15)
    assert asked["blocked"] == pytest.approx(chance(wild(2) <= 4))


def test_someone_who_treats_themselves_gains_dice_as_they_heal():
    # Wounded twice, 4D leaves 1D against 8. Wounded, it leaves 2D against 13.
    first, second = chance(wild(1) >= 8), chance(wild(2) >= 13)
    again = chance(wild(1) >= 13)
    own = {"state": "wounded_twice", "skill": "4D", "own": "yes", "strength": "9D", "medpacs": 2}
    days = first * (1 - second) * 3 + (1 - first) * (again * 3 + (1 - again) * 6)
    assert Asked("d6-healing", method="compare", **own)["mean_days"] == pytest.approx(days)


def test_rolling_rests_until_the_end():
    asked = Asked("d6-healing", method="rest", strength="2D", wild="off")
    assert asked.rolled(2, 3, 1, 3, 3, 4, 6, 6).verdict == "The patient is healthy after 12 days."


def test_the_equipment_chapter_makes_a_doctors_failure_harmful():
    tank = {"method": "bacta", "state": "incapacitated", "medicine": "2D"}
    assert Asked("d6-healing", **tank)["dies"] == 0
    other = Asked("d6-healing", **tank, bacta_rule="equipment")
    assert other["dies"] == pytest.approx(chance(wild(2) < 8))


@pytest.mark.parametrize(
    ("method", "state", "why"),
    [
        ("medpac", "killed", "nothing that can be healed"),
        ("rest", "stunned", "passes with a rest"),
        ("first-aid", "wounded", "heals no wound"),
    ],
)
def test_a_patient_whom_the_method_cannot_help_is_told_why(method, state, why):
    field, message = refusal("d6-healing", method=method, state=state)
    assert field == "state"
    assert why in message
