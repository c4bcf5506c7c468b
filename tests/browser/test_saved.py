"""Saved characters in a calculator."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.support.pages import Widget, follow_link
from tests.support.panels import Backup
from tests.support.samples import sample_text

SAMPLE = sample_text("base-odds-backup")


def test_a_saved_character_fills_a_calculator_whose_link_keeps_them_from_the_host(page):
    damage = Widget.open(page, "d6-damage").reaches("live")
    expect(damage.root.locator(".picker__list")).to_be_empty()
    Backup(page).restore(SAMPLE)
    follow_link(page, "../calculators/d6-damage/")

    def tap(name, part):
        damage.root.get_by_role("group", name=name).get_by_role("button", name=part).click()
        expect(damage.root.locator(".picker__note")).to_contain_text(f"{name}:")

    tap("Thannik", "Attacker: Knife")
    damage.root.locator(".picker select").select_option("Stormtrooper")
    tap("Stormtrooper", "Target")
    address = urlsplit(damage.address())
    inputs = dict(parse_qsl(address.fragment.removeprefix("?")))
    assert not address.query
    expected = {"damage": "STR+1D", "strength": "2D+2", "resistance": "2D", "suit": "stormtrooper"}
    assert expected.items() <= inputs.items()
    assert "Thannik" not in damage.address()
    figures = damage.figures()
    assert Widget.open(page, "d6-damage", inputs).figures() == figures
