"""Vehicles and starships on a phone. Every tap on the sheet must be in reach without scrolling."""

import pytest
from playwright.sync_api import expect

from rules_core.games.d6.panels.fight.document import D6_FIGHT
from rules_core.games.d6.saved import D6_CHARACTERS, Characters
from tests.support.d6_fight import BOTH, fight_of, sheet, troopers
from tests.support.fight_driver import FightDriver
from tests.support.pages import follow_link
from tests.support.panels import PanelDriver
from tests.support.seeding import seed_the_pages_dice


@pytest.fixture
def phone(new_context, server):
    screen = {"width": 390, "height": 844}
    return new_context(server, viewport=screen, has_touch=True, is_mobile=True).new_page()


def add_craft(table, choices, **typed):
    for label, option in choices.items():
        table.field(label).select_option(label=option)
    for name, text in typed.items():
        table.root.locator(f'[name="{name}"]').fill(text)
    table.send("add-craft").reaches("live")


def test_a_freighter_flees_two_ties_through_an_asteroid_field(phone, server):
    seed_the_pages_dice(phone, "2")
    piloting = {"space transports": "6D", "starship shields": "4D"}
    crew = (
        sheet("Dash", skills=piloting, perception="6D", party=True),
        sheet("Leebo", skills={"starship gunnery": "5D"}, party=True),
    )
    table = FightDriver(phone, server, "d6", {D6_CHARACTERS: Characters(members=crew)})
    follow_link(phone, f"{server.url}saved/?craft=yt-2400#d6-craft")
    hangar = PanelDriver(phone, "d6-craft").reaches("live")
    hangar.field("Name").fill("Outrider")
    hangar.send("save").send("crew")
    hangar.field("Pilot").select_option("Dash")
    hangar.field("Double laser cannons").select_option("Leebo")
    expect(hangar.send("seat").root).to_contain_text("Crewed by Dash and Leebo")
    hangar.root.get_by_role("link", name="Add to the fight").click()

    add_craft(table, {"The enemy is": "Behind (fleeing)", "Terrain": "Difficult"})
    table.press("Add fighter").press("Add a craft instead")
    add_craft(table, {"Craft": "TIE fighter"}, copies="2", gap="14")
    expect(table.line("Outrider")).to_contain_text("14 units from TIE fighter 1")
    phone.evaluate("scrollTo(0, 0)")

    table.answer("roll", "first").says("The terrain is Difficult").is_accessible()
    table.answer("move-high").says("The roll needs 25").rolls("7D+2", 26)
    table.says("Outrider moves 8 units, and is now 22 units from TIE fighter 1.")
    table.says("Long range").answer("fire-")
    table.answer("made").rolls("4D", 40).says("TIE fighter 1 is destroyed.")

    table.answer("actions-2", "move-cruising").says("12 units from Outrider")
    table.reload().answer("fire-").is_accessible()
    table.answer("normal-shields").rolls("5D+2", 6).answer("1").rolls("2D", 9)
    expect(table.title).to_contain_text("Dash rolls 5D for Outrider to resist")
    dealt = int(table.title.inner_text().split()[-2])
    table.rolls("5D", dealt).says("The effect on Outrider: 1D of shields lost.").says(
        "Round 2 is about to begin"
    )
    expect(table.line("Outrider")).to_contain_text("shields down to 1D")
    table.send("undo").says("Hull 3D, with +2D (shields)")
    expect(table.line("Outrider")).not_to_contain_text("shields down")


def test_troopers_on_foot_fire_at_a_speeder(phone, server):
    seed_the_pages_dice(phone, "2")
    table = FightDriver(
        phone, server, "d6", {D6_FIGHT: fight_of(*troopers(2), order=(), real=BOTH)}
    )
    table.press("Add fighter").press("Add a craft instead")
    add_craft(
        table,
        {"Craft": "X-34 landspeeder", "Side": "Players", "The enemy is": "Behind (fleeing)"},
        gap="60",
    )
    phone.evaluate("scrollTo(0, 0)")
    table.answer("type").rolls("2D", 9).rolls("2D", 4).answer("first")

    # Scale adds 2D to their 3D, and 2D to the speeder's body of 2D.
    table.says("Medium range").is_accessible().answer("fire-", "normal")
    table.rolls("5D", 15).rolls("5D", 14).says("misses X-34 landspeeder")
    table.rolls("5D", 15).rolls("5D", 20).rolls("4D", 14).answer("nobody")
    expect(table.line("X-34 landspeeder")).to_contain_text("Lightly damaged")
    table.answer("move-cruising").says("175 m from Stormtrooper 1")
    table.line("X-34 landspeeder").click()
    expect(table.root.locator(".fighter__body")).to_contain_text("Lightly damaged: ")
    table.is_accessible()
