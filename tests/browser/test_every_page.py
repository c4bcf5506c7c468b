"""What must hold on every page: on a small phone, for a screen reader, and without scripts."""

import pytest
from playwright.sync_api import expect

from tests.support.audits import AXE, OVERFLOW, SMALL_CONTROLS, VIOLATIONS
from tests.support.fonts import use_wide_font
from tests.support.pages import BUSY, DESKTOP, Widget, follow_link

SMALL_PHONE = {"width": 360, "height": 740}
OPEN_FOLDS = (
    "() => document.querySelectorAll('main .page details').forEach(fold => fold.open = true)"
)


def addresses(site):
    files = (file.relative_to(site).as_posix() for file in site.rglob("index.html"))
    return sorted(file.removesuffix("index.html") for file in files)


def visit_each(page, site, server):
    """By links, so that the engine starts only once. Each page is live, with its folds open."""
    page.add_init_script(AXE)
    page.goto("sources/")
    for address in addresses(site):
        page.evaluate("document.querySelector('.page').classList.add('left')")
        follow_link(page, server.url + address)
        expect(page.locator(".page.left")).to_have_count(0)
        expect(page.locator(BUSY)).to_have_count(0)
        assert page.locator("[data-state=error]").count() == 0, address
        page.evaluate(OPEN_FOLDS)
        yield address


def test_the_checks_can_fail(new_context, server):
    page = new_context(server, viewport=SMALL_PHONE).new_page()
    page.add_init_script(AXE)
    page.goto("")
    page.evaluate("document.body.innerHTML += '<button style=\"width:500px;height:9px\"></button>'")
    assert any("button-name" in violation for violation in page.evaluate(VIOLATIONS))
    assert page.evaluate(SMALL_CONTROLS)
    assert page.evaluate(OVERFLOW) > 0


def test_in_light_on_a_small_phone_with_a_wide_font(new_context, site, server):
    page = use_wide_font(new_context(server, viewport=SMALL_PHONE).new_page())
    faults = []
    for address in visit_each(page, site, server):
        found = page.evaluate(VIOLATIONS) + page.evaluate(SMALL_CONTROLS)[:3]
        found += ["scrolls sideways"] * (page.evaluate(OVERFLOW) > 0)
        faults += [f"{address}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_in_dark_on_a_desktop(new_context, site, server):
    page = new_context(server, viewport=DESKTOP, color_scheme="dark").new_page()
    faults = [
        f"{address}: {violation}"
        for address in visit_each(page, site, server)
        for violation in page.evaluate(VIOLATIONS)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_missing_page_the_menu_and_a_refusal_are_accessible(new_context, server, scheme):
    page = new_context(server, viewport=SMALL_PHONE, color_scheme=scheme).new_page()
    page.add_init_script(AXE)
    page.goto("no/such/page/")
    assert page.evaluate(VIOLATIONS) == []
    Widget.open(page, "d6-roll").reaches("live").press("Roll it")
    expect(page.locator(".rolled__verdict")).to_be_visible()
    assert page.evaluate(VIOLATIONS) == []
    page.get_by_role("textbox", name="Your dice").fill("x")
    expect(page.locator("[data-state=error]")).to_be_visible()
    page.wait_for_function("() => !document.getAnimations().length")
    assert page.evaluate(VIOLATIONS) == []
    page.get_by_role("button", name="Menu").click()
    page.wait_for_function("() => !document.getAnimations().length")
    assert page.evaluate(VIOLATIONS) == []


def test_without_scripts_every_rule_table_and_default_answer_can_be_read(new_context, site, server):
    page = new_context(server, java_script_enabled=False).new_page()
    read = 0
    for address in addresses(site):
        page.goto(address)
        parts = page.locator("main :is(h1, .rule, table.rules, .verdict, .answer)")
        assert parts.filter(visible=False).count() == 0, address
        assert all(text.strip() for text in parts.all_text_contents()), address
        read += parts.count()
    assert read > 2 * len(addresses(site))
    page.get_by_role("navigation", name="Games").get_by_text("D6").click()
    page.get_by_role("link", name="Full reaction").click()
    expect(page.locator("#full-reaction")).to_be_in_viewport()


def test_the_tabs_share_one_line_of_a_small_phone_with_a_wide_font(new_context, server):
    page = use_wide_font(new_context(server, viewport=SMALL_PHONE).new_page())
    page.goto("")
    tabs = page.locator(".tabs a")
    expect(tabs.first).to_have_css("font-family", "Wide")
    assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1
    assert page.evaluate(OVERFLOW) == 0
