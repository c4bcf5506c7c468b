from playwright.sync_api import expect

from tests.support.cases import exactly
from tests.support.pages import Widget


def test_a_pool_is_built_by_tapping_or_typing_and_then_rolled(warm_page):
    pool = Widget.open(warm_page, "narrative-pool").reaches("live")
    expect(pool.verdict).to_contain_text("Tap some dice")
    for die in ["purple Difficulty"] * 3 + ["green Ability"] * 2:
        pool.press(f"Add a {die} die")
    pool.press("Remove a purple Difficulty die")
    expect(pool.control("pool")).to_have_value("2 Ability, 2 Difficulty")
    assert pool.figures()["success"] == exactly(0.43505859375)
    assert "pool=2+Ability,+2+Difficulty" in pool.address()

    pool.control("pool").fill("2Y 1G 1P")
    pool.press("Add a purple Difficulty die")
    expect(pool.note("pool")).to_have_text(
        "2 yellow Proficiency, 1 green Ability and 2 purple Difficulty dice"
    )
    expect(pool.root.locator(".pool-picker__count")).to_have_text(list("210020"))
    pool.send("roll")
    expect(pool.root.locator(".rolled").get_by_role("img")).to_have_count(5)
    pool.press("Clear")
    expect(pool.verdict).to_contain_text("Tap some dice")


def test_the_vehicles_sort_and_follow_the_rank_and_lead_to_a_calculator(warm_page):
    warm_page.goto("snap-roll/vehicles/")
    cuts = warm_page.locator("[data-by-rank]")
    warm_page.get_by_role("radio", name="0").check()
    warm_page.get_by_role("button", name="Damage cut").click()
    warm_page.get_by_role("radio", name="5").check()
    # Twelve can't roll: eight are too big and four too slow. The rest cut 5 plus their Handling.
    expect(cuts).to_have_text(
        list("0" * 12 + "3" + "4" * 7 + "5" * 15 + "6" * 9 + "7" * 4 + "8" * 4)
    )

    warm_page.get_by_role("combobox", name="Kind").first.select_option(label="Starfighter")
    expect(cuts.filter(visible=True)).to_have_count(15)
    warm_page.get_by_role("link", name="TIE Interceptor").click()
    warm_page.get_by_role("link", name="I've been hit").click()
    hit = Widget(warm_page, "snap-roll")
    assert hit.figures()["ship_rolls"] == 2
    hit.press("Give the TIE Interceptor a system strain threshold of 10, as in fans' data")
    assert hit.figures()["ship_rolls"] == 3


def test_the_largest_fight_shows_progress_and_is_dropped_for_a_new_one(warm_page):
    side = {"strain": 40, "strain_threshold": 40, "attacks": 4, "policy": "best", "agility": 7}
    inputs = {f"{letter}_{key}": value for letter in "ab" for key, value in side.items()}
    fight = Widget.open(warm_page, "dogfight", inputs | {"a": "yt-2400", "b": "yt-2400"})
    expect(fight.root.locator(".calculator__status")).to_contain_text("Working")
    expect(fight.root.get_by_role("progressbar")).to_be_visible()

    fight.press("A-wing against Interceptor")
    assert fight.figures()["a_wins"] == exactly(0.629481283304)
    fight.send("roll")
    expect(fight.root.locator(".rolled__verdict")).to_contain_text("wins in round")
