"""D6 fights on a phone. Every tap on the sheet must be in reach without scrolling."""

import pytest
from playwright.sync_api import expect

from rules_core.games.d6.panels.fight.document import D6_FIGHT
from rules_core.games.d6.rules.gear import Carried
from tests.support.d6_fight import POWER_UP, fight_of, foe, hero, troopers
from tests.support.fight_driver import FightDriver
from tests.support.panels import PanelDriver

SKILLS = {"blaster": "5D+1", "dodge": "5D"}


@pytest.fixture
def phone(new_context, server):
    screen = {"width": 390, "height": 844}
    return new_context(server, viewport=screen, has_touch=True, is_mobile=True).new_page()


def test_the_sheets_round_with_changes_of_mind(phone, server):
    skills = {"blaster": "6D", "dodge": "6D"}
    thugs = (foe(name, "blaster-pistol") for name in ("Lefty", "Righty"))
    people = (
        hero("Thannik", "blaster-pistol", skills=skills, perception="3D+2"),
        foe("Leader", perception="4D"),
        *thugs,
    )
    table = FightDriver(phone, server, "d6", {D6_FIGHT: fight_of(*people, order=())})
    table.answer("type").rolls("3D+2", 14).rolls("4D", 15).answer("last")

    table.answer("actions-3", "at-3", "none").key(17).cancel()
    table.answer("actions-2", "at-2", "none").is_accessible()
    expect(table.field("Total rolled")).to_have_value("")
    table.key(999).press("OK").reaches("error")
    expect(table.sheet.get_by_text("Those dice can't come to more")).to_be_in_viewport()
    table.field("Total rolled").fill("18")
    table.reload().says("rolls 5D to hit Leader")
    table.submit().rolls("4D", 25).send("undo").reaches("live").rolls("4D", 15).rolls("3D", 10)
    expect(table.line("Leader")).to_contain_text("Wounded")

    table.double_tap(table.sheet.get_by_role("button", name="Shoot Thannik"), "Shoot Thannik")
    table.answer("dodge-extra").rolls("4D", 15).rolls("3D", 12)
    table.answer("at-1").rolls("3D", 14).says("Righty misses Thannik.")
    table.answer("at-3", "none").says("Thannik rolls 4D to hit Lefty").key(21)
    table.send("end").reaches("live").send("end-unsaved").reaches("live")
    table.send("undo").reaches("live")
    expect(table.field("Total rolled")).to_have_value("21")


def test_the_sheets_grenades_medpac_and_jedi(phone, server):
    skills = {"lightsaber": "4D", "control": "5D", "sense": "4D+2"}
    people = (
        hero("Tal", Carried(like="fragmentation-grenade", count=2), perception="5D"),
        hero("Ana", "lightsaber", skills=skills, state=POWER_UP),
        hero("Thannik", technical="2D", injury="wounded_twice"),
        *troopers(2),
    )
    table = FightDriver(phone, server, "d6", {D6_FIGHT: fight_of(*people)})

    def throw(difficulty):
        table.answer("throw-", "medium", "near-4-5", "places")
        table.field("Difficulty").fill(str(difficulty))
        return table.is_accessible().press("OK").reaches("live").says("Throw it").answer("throw")

    throw(14).answer("none", "none").rolls("3D", 11).rolls("1D", 4).rolls("2D", 7)
    table.says("Stormtrooper 1 is 7 m from the blast, and takes 2D damage.").cancel()
    throw(13).answer("dodge").rolls("2D", 18).answer("dodge").rolls("2D", 17).rolls("3D", 17)
    table.rolls("5D", 9).rolls("4D", 12).says("Stormtrooper 1 dives clear.")

    table.answer("at-5", "none").rolls("6D+2", 18).rolls("8D", 9)
    table.rolls("3D", 9).answer("more", "aid").says("too few dice left to treat Thannik")
    table.cancel().answer("nothing", "at-2", "lightsaber").rolls("5D+2", 20)
    table.rolls("2D", 12).says("Deflect it at Stormtrooper 1")


def test_a_dropped_tab_shows_the_fight_and_takes_a_tap_before_the_engine_is_up(phone, server):
    fight = fight_of(hero("Ana", "blaster-pistol"), *troopers(2), real=(), order=())
    FightDriver(phone, server, "d6", {D6_FIGHT: fight}).answer("roll")
    held = []
    phone.context.route("**/*.wasm", lambda route: held.append(route))
    back = phone.context.new_page()
    phone.close()
    back.goto("d6/fight/")
    panel = PanelDriver(back, "d6-fight")
    expect(panel.root.locator(".fighters").first).to_contain_text("Ana")
    expect(panel.root).not_to_contain_text("Nobody is here yet")
    panel.press("Go last").reaches("loading")

    while not held:
        back.wait_for_timeout(50)
    held[0].continue_()
    expect(panel.reaches("live").root.locator(".sheet")).to_contain_text("The order is")

    # A picture of any other state is never shown.
    back.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.endsWith("document:d6-fight"));
        localStorage[key] = localStorage[key].replaceAll("Ana", "Eve");
    }""")
    back.reload()
    expect(panel.status).to_have_text("Loading what you saved…")
    expect(panel.root).not_to_contain_text("Ana")
    expect(panel.root.get_by_text("Nobody is here yet")).to_be_hidden()
