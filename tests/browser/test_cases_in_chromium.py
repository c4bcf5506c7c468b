"""The same cases as under CPython, through links and the real engine."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rules_core import calculate
from rules_core.forms import catalogue
from tests.support.cases import CASES, exactly
from tests.support.inputs import MARKUP
from tests.support.pages import Widget, follow_link

SHOWN_VALUES = """root => [...root.querySelectorAll("form [data-control]:not([type=hidden])")]
    .filter((control) => !control.closest("[hidden]"))
    .map((control) => (control.type === "checkbox" ? control.checked : control.value))"""
TYPE_EVERYWHERE = """(root, text) => {
    for (const input of root.querySelectorAll("form input[type=text][data-control]")) {
        input.value = text;
        input.dispatchEvent(new Event("input", { bubbles: true }));
    }
}"""


def assert_the_address_loses_nothing(widget):
    link = widget.copied_link()
    values = widget.root.evaluate(SHOWN_VALUES)
    widget.page.wait_for_url(lambda url: url == link)
    widget.send("reset")
    widget.page.wait_for_url(lambda url: "?" not in url)
    follow_link(widget.page, link)
    expect(widget.root).not_to_have_attribute("data-state", "loading")
    assert widget.root.evaluate(SHOWN_VALUES) == values


@pytest.mark.parametrize("calculator", catalogue.everything(), ids=lambda each: each.about.id)
def test_its_cases_and_presets(warm_page, server, calculator):
    id = calculator.about.id
    widget = Widget.open(warm_page, id)
    assert widget.figures() == exactly(calculate(id).figures)

    for case in (case for case in CASES if case["calculator"] == id):
        follow_link(warm_page, f"{server.url}calculators/{id}/?{urlencode(case['inputs'])}")
        if "refused" in case:
            widget.reaches("error")
            # In a list of rows, the message stands beside the cell at fault.
            field = widget.root.locator(f'[data-key="{case["refused"]}"]')
            expect(field.locator(".field__note--error")).to_be_visible()
        else:
            figures = widget.figures()
            shown = {name: figures[name] for name in case["figures"]}
            assert shown == exactly(case["figures"]), case["name"]

    follow_link(warm_page, f"{server.url}calculators/{id}/")
    for label, inputs in calculator.about.presets.items():
        widget.send("reset")
        widget.press(label)
        assert widget.figures() == exactly(calculate(id, inputs).figures), label
        if calculator.can_roll():
            widget.send("roll")
            expect(widget.root.locator(".rolled__verdict")).to_be_visible()
        assert_the_address_loses_nothing(widget)

    widget.root.evaluate(TYPE_EVERYWHERE, f"{MARKUP} 1+1,@;~%2C#é")
    assert_the_address_loses_nothing(widget)
    assert warm_page.locator("x-typed").count() == 0
