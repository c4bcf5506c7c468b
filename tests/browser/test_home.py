"""The home page, and what stands around every page."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from rules_core.games.d6.panels.fight.document import D6_FIGHT
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.saved import D6_CHARACTERS, Characters
from tests.support.d6_fight import fight_of, hero, troopers
from tests.support.fight_driver import FightDriver
from tests.support.pages import DESKTOP, Widget, follow_link

ISOLATES = dict.fromkeys([0x2068, 0x2069])
BRIGHTNESS = """() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.fillStyle = getComputedStyle(document.body).backgroundColor;
    pen.fillRect(0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data[1] / 255;
}"""


def _sheet(name, **more):
    return Character(name=name, dexterity=Code(3), strength=Code(3), **more)


def test_a_first_visit_offers_the_search_and_a_live_answer(page):
    page.goto("")
    expect(page.locator(".glance").filter(visible=True)).to_have_count(0)
    page.get_by_role("button", name="5D vs 15").click()
    expect(page.locator(".search__result").first).to_have_attribute("href", re.compile("d6-roll"))
    page.keyboard.press("Escape")
    roll = Widget(page, "d6-roll").reaches("live")
    roll.root.get_by_role("textbox", name="Your dice").fill("1D")
    roll.root.get_by_role("combobox", name="Difficulty").fill("4")
    expect(roll.verdict).to_contain_text("50%")


def test_it_leads_back_to_the_fight_the_party_and_recent_pages(new_context, server):
    page = new_context(server, viewport=DESKTOP).new_page()
    people = [hero("<b>Ana", "blaster-pistol"), *troopers(5)]
    party = Characters(
        members=(_sheet("Bo", party=True), _sheet("Villain"), _sheet("Cy", party=True))
    )
    stored = {D6_FIGHT: replace(fight_of(*people), round=3), D6_CHARACTERS: party}
    FightDriver(page, server, "d6", stored)
    for address, title in [("rhand/spotting/", "Spotting"), ("d6/dice/", "dice"), ("", "rule")]:
        follow_link(page, server.url + address)
        expect(page.locator("h1")).to_contain_text(title, ignore_case=True)

    fight = page.get_by_role("link", name="Carry on your D6 fight")
    said = fight.locator("span").inner_text().translate(ISOLATES)
    assert said == f"Round 3, with <b>Ana, {people[1].name}, {people[2].name} and 3 more."
    expect(page.get_by_role("link", name="Carry on your dogfight")).to_have_count(0)
    party_line = page.get_by_role("link", name="Your D6 party").locator("span")
    expect(party_line).to_contain_text("Cy")
    assert party_line.inner_text().translate(ISOLATES) == "Bo and Cy."
    recent = page.locator(".recent a")
    expect(recent).to_have_count(3)
    addresses = recent.evaluate_all("(links) => links.map((link) => link.href)")
    assert addresses == [server.url + path for path in ("d6/dice/", "rhand/spotting/", "d6/fight/")]
    fight.click()
    expect(page.locator(".fight__head")).to_contain_text("Round 3")


def test_the_switch_outranks_the_device_until_it_is_switched_back(new_context, server):
    page = new_context(server, color_scheme="dark").new_page()
    page.goto("d6/skills/")
    switch = page.get_by_role("button", name="Dark colours")
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(BRIGHTNESS) < 0.2
    switch.click()
    page.goto("sources/")
    expect(switch).to_have_attribute("aria-pressed", "false")
    assert page.evaluate(BRIGHTNESS) > 0.8
    page.goto("no/such/page/")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.goto("sources/")

    switch.click()
    assert page.evaluate(BRIGHTNESS) < 0.2
    page.emulate_media(color_scheme="light")
    expect(switch).to_have_attribute("aria-pressed", "false")
    assert page.evaluate(BRIGHTNESS) > 0.8


def test_the_developer_manual_is_in_the_footer_and_not_the_players_menu(new_context, server):
    page = new_context(server, viewport=DESKTOP).new_page()
    page.goto("sources/")
    expect(page.locator(".menu")).not_to_contain_text("manual")
    page.locator(".footer").get_by_role("link", name="Developer manual").click()
    expect(page.locator(".menu").get_by_role("link", name="Architecture")).to_be_visible()
