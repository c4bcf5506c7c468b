from tests.support.d6 import Asked


def test_the_printed_table_never_hits_the_right_arm_and_offers_to_mend_that():
    asked = Asked("d6-hit-location")
    assert asked.report.verdict.endswith("never on the right arm.")
    assert asked.offers == [{"arms": "either"}]
    assert asked.rolled(1, 1).verdict == "The hit is to the left arm."
    assert asked.rolled(6, 6).verdict == "The hit is to the head."


def test_the_mended_table_tosses_for_the_arm():
    asked = Asked("d6-hit-location", arms="either")
    assert [asked.rolled(1, 1, toss).verdict for toss in (1, 2)] == [
        "The hit is to the right arm.",
        "The hit is to the left arm.",
    ]
    assert asked.report.rulings == ["d6/either-arm"]
