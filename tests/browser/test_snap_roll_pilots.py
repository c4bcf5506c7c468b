"""A freighter from a file, whose pilot has talents, is run down in the asteroids and lives."""

from playwright.sync_api import expect

from build_scripts.paths import PROJECT
from tests.browser.test_dogfight import Cockpit
from tests.support.audits import AXE, CRAMPED, SMALL_CONTROLS, VIOLATIONS
from tests.support.panels import PanelDriver

HERON = "KM-4 Heron Freighter"


def is_sound(page):
    for audit in (CRAMPED, SMALL_CONTROLS, VIOLATIONS):
        assert page.evaluate(audit) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def import_the_freighter(page, ships):
    """Silhouette 4, speed 3, Handling -1, armour 3, hull 9, system strain 14 and defence 1/0."""
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    ships.press("Import a file")
    expect(ships.button("Read")).to_be_visible()
    assert not [url for url in fetched if "snap-roll-imports" in url]
    ships.field("Choose a file").set_input_files(PROJECT / "tests/samples/oggdude-freighter.xml")
    expect(ships.status).to_have_text("Read 1 ship. Nothing is saved yet.")
    is_sound(page)
    ships.root.get_by_text("Your text: ").click()
    expect(ships.root.locator("[data-mark=unread]").last).to_contain_text("NETCASTER")
    expect(ships.root.locator("[data-mark=assumed]")).to_have_count(2)
    ships.press("Save").root.get_by_role("link", name=f"Sheet of {HERON}").click()


def give_the_pilot_talents(page, ships):
    ships.send("edit").field("Piloting ranks").fill("4")
    rows = ships.root.locator("[data-key=talents] .row")
    for talent, ranks in (("Skilled Jockey", 2), ("Tricky Target", 1), ("High-G Training", 2)):
        ships.press("Add talent")
        page.get_by_role("dialog").get_by_role("button", name=talent).click()
        rows.last.get_by_label("Ranks", exact=True).fill(str(ranks))
    ships.send("save")

    ships.root.get_by_role("button", name="piloting 4").click()
    ships.field("Through a hazard").check()
    expect(ships.root.locator("[data-item=odds]")).to_contain_text("the hazard at speed 3")
    expect(ships.root.locator("[data-item=odds]")).to_contain_text("Skilled Jockey 2")
    expect(ships.send("roll").root.locator(".ship__check [role=status]")).to_contain_text(
        "The check"
    )
    is_sound(page)


def test_an_imported_freighter_is_caught_and_survives_by_its_pilots_talents(new_context, server):
    page = new_context(server, has_touch=True, is_mobile=True).new_page()
    page.add_init_script(AXE)
    page.goto("saved/#snap-roll-ships")
    ships = PanelDriver(page, "snap-roll-ships").reaches("live")
    import_the_freighter(page, ships)
    give_the_pilot_talents(page, PanelDriver(page, "snap-roll-sheet").reaches("live"))

    table = Cockpit(page, server, "snap-roll")
    table.add("players", {"Ship": HERON})
    table.add("opposition", {"Ship": "TIE Fighter", "Flown by": "TIE Ace"})
    for side in ("The players", "The opposition"):
        table.press(f"{side}: The page rolls for them. Change it")
    table.press("Chase").field("Through asteroids or other terrain").check()
    table.field("Terrain's Setback dice").fill("1")
    table.send("chase").press("Roll initiative").rolls(1).rolls(2)

    # Skilled Jockey takes off the black dice of both the terrain and the poor Handling.
    table.shows_pool(
        "^3 yellow Proficiency, 1 green Ability, 2 red Challenge and 1 purple Difficulty dice"
    )
    table.is_sound().rolls(1).reload().shows_pool("3 blue Boost.*1 black Setback").rolls(2)
    expect(table.sheet).to_contain_text(f"{HERON} is caught")

    # 6 + 7 - 3 would pass the hull of 9. The roll cuts 3, and the pilot bears 2 of the craft's 3.
    table.answer("attack").rolls(7)
    expect(table.choice("rolls 0")).to_contain_text("That puts it out of the fight")
    expect(table.choice("rolls 1")).to_contain_text("the craft 3 system strain and the pilot 3")
    table.answer("borne 2").is_sound()
    expect(table.choice("rolls 1")).to_contain_text("the craft 1 system strain and the pilot 5")
    table.answer("rolls 1")
    expect(table.gauges(HERON)).to_have_text(["7 of 9", "1 of 14", "5 of 12"])
