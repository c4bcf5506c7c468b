"""A prepared evening in the browser: from a scene to its fight, on a phone and on a laptop."""

from dataclasses import replace

from playwright.sync_api import expect

from rules_core.encounters.prepared import Encounters, Prepared
from rules_core.games.d6.encounter.form import D6_ENCOUNTERS
from rules_core.games.d6.saved import D6_CHARACTERS, Characters
from rules_core.games.snap_roll.encounter.form import SNAP_ROLL_ENCOUNTERS
from rules_core.games.snap_roll.saved import SHIPS, Ships, ready_made
from tests.support.d6_fight import sheet
from tests.support.fight_driver import IN_REACH, FightDriver
from tests.support.pages import TOUCH
from tests.support.panels import PanelDriver

COUNT_THE_LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => { lock.released = true; } };
        locks.push(lock);
        return lock;
    };
"""
HELD = "count => locks.filter((lock) => !lock.released).length === count"


def test_a_prepared_dogfight_starts_within_five_taps_and_keeps_the_screen_on(new_context, server):
    page = new_context(server, **TOUCH | {"viewport": {"width": 390, "height": 720}}).new_page()
    page.add_init_script(COUNT_THE_LOCKS)
    freighter = max(ready_made(), key=lambda ship: len(ship.crew))
    picket = Prepared(name="Picket", inputs={"b": "tie-fighter*4*minions,tie-interceptor"})
    stored = {
        SHIPS: Ships(members=(replace(freighter, party=True),)),
        SNAP_ROLL_ENCOUNTERS: Encounters(members=(picket,)),
    }
    fight = FightDriver(page, server, "snap-roll", stored)
    assert page.evaluate(HELD, 0)
    page.goto("snap-roll/encounters/")
    PanelDriver(page, "snap-roll-encounters").reaches("live")
    start = page.get_by_role("link", name="Start Picket")
    assert start.evaluate(IN_REACH)
    start.tap()
    fight.says("Is everyone here?").reaches("live").submit()
    expect(fight.title).to_contain_text("acts")
    assert 1 + fight.taps <= 5
    page.wait_for_function(HELD, arg=1)

    # As when the phone was put away, and then taken out.
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(HELD, arg=1)
    fight.send("end")
    page.wait_for_function(HELD, arg=0)


def test_a_laptop_has_three_columns_and_a_window_for_the_players(new_context, server):
    page = new_context(server, viewport={"width": 1280, "height": 720}).new_page()
    inputs = {"b": "thug*2", "later": "stormtrooper*2*2"}
    scenes = Encounters(members=(Prepared(name="Secret trap", notes="Secret", inputs=inputs),))
    party = Characters(members=(sheet("Han", "blaster-pistol", party=True),))
    fight = FightDriver(page, server, "d6", {D6_CHARACTERS: party, D6_ENCOUNTERS: scenes})
    page.goto(f"d6/fight/#?encounter={scenes.members[0].record_id}")
    fight.says("Round 1 is about to begin").reaches("live")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the players' view").click()
    view = opened.value.locator(".players")
    expect(view).to_contain_text("Han")
    assert "Thug" not in view.inner_html()

    for id in ("roll", "first"):
        fight.sheet.locator(f'[data-item="{id}"]').click()
        fight.reaches("live")
    expect(view).to_contain_text("Turn: ")
    parts = (".fight__roster", ".sheet", ".fight__block")
    left, middle, right = (fight.root.locator(each).bounding_box() for each in parts)
    assert left["x"] < 60 < middle["x"] < right["x"] < 1220 < right["x"] + right["width"]
    assert max(each["y"] for each in (left, middle, right)) < 360
    fight.is_accessible()
    markup = opened.value.content()
    assert not [it for it in ("Secret", "Stormtrooper") if it in markup]
    fight.send("next-round")
    expect(view).to_contain_text("Stormtrooper 1 and Stormtrooper 2 join the fight.")
