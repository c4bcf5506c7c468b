"""The engine while it loads, when it can't, and when it dies."""

import json

import pytest
from playwright.sync_api import expect

from build_scripts.server import SiteServer
from tests.support.cases import exactly
from tests.support.hosts import base_odds, missing, truncated
from tests.support.pages import Widget

WASM = "pyodide.asm.wasm"


def engine_of(page):
    return next(worker for worker in reversed(page.workers) if "engine" in worker.url)


def test_while_it_loads_the_page_says_so_and_then_answers_the_latest_input(new_context, host):
    release = host.hold(WASM)
    widget = Widget.open(new_context(host).new_page(), "d6-roll").reaches("loading")
    expect(widget.root).to_contain_text("Loading the calculator")
    expect(widget.verdict).to_contain_text("4D+2 against 15 succeeds 67.8%")
    for dice in ("2D", "bad", "1D"):
        widget.control("dice").fill(dice)
    release.set()
    assert widget.figures()["mean"] == exactly(4.2)


def test_a_link_never_shows_the_default_answer_first(new_context, host):
    scripts, engine = host.hold("widgets/calculator.js"), host.hold(WASM)
    page = new_context(host).new_page()
    page.goto("calculators/d6-roll/?dice=1D", wait_until="commit")
    widget = Widget(page, "d6-roll").reaches("prerendered")
    expect(widget.verdict).to_be_hidden()
    scripts.set()
    expect(widget.reaches("loading").verdict).to_be_empty()
    assert widget.root.locator("[data-figure]").count() == 0
    engine.set()
    assert widget.figures()["mean"] == exactly(4.2)


def test_a_page_without_a_calculator_never_asks_for_it(new_context, host):
    new_context(host).new_page().goto("sources/", wait_until="networkidle")
    assert "sources/index.html" in host.requested
    assert [name for name in host.requested if name.startswith("engine/")] == []


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (WASM, missing),
        (WASM, truncated),
        (WASM, lambda content: bytes(len(content))),
        ("pyodide.asm.mjs", truncated),
        ("stdlib.bin", truncated),
        ("engine/worker.js", missing),
    ],
    ids=[
        "no wasm",
        "half the wasm",
        "blank wasm",
        "half the script",
        "half the library",
        "no worker",
    ],
)
def test_a_bad_runtime_is_reported_and_can_be_retried(new_context, host, file, fault):
    host.faults[file] = fault
    page = new_context(host).new_page()
    page.goto("d6/dice/")
    widget = Widget(page, "d6-roll").reaches("error")
    expect(widget.root).to_contain_text("The calculator could not load")
    expect(page.locator("#wild-die + .rule")).to_contain_text("is rolled again")
    widget.control("dice").fill("1D")
    expect(widget.reaches("error").root.get_by_role("button", name="Retry")).to_be_visible()
    host.faults.clear()
    widget.press("Retry")
    assert widget.figures()["mean"] == exactly(4.2)


@pytest.mark.parametrize(
    "death", ["self.close()", "queueMicrotask(() => { throw new Error('dead') })"]
)
def test_a_worker_that_dies_in_mid_answer_is_replaced(page, death):
    widget = Widget.open(page, "d6-roll").reaches("live")
    engine_of(page).evaluate(f"() => {{ self.onmessage = () => {death}; }}")
    widget.control("dice").fill("1D")
    assert widget.figures()["mean"] == exactly(4.2)


def test_a_burst_of_edits_ends_in_the_answer_and_address_of_the_last(page):
    widget = Widget.open(page, "d6-roll").reaches("live")
    widget.control("dice").evaluate(
        """async (input) => {
            for (let edit = 199; edit >= 0; edit--) {
                input.value = `${(edit % 100) + 1}D`;
                input.dispatchEvent(new Event("input", { bubbles: true }));
                if (edit % 7 === 0) await new Promise((resolve) => setTimeout(resolve));
            }
        }"""
    )
    assert widget.figures()["mean"] == exactly(4.2)
    page.wait_for_url("**/?dice=1D&*")


def test_one_number_in_the_chart_changes_the_page_and_every_answer(
    new_context, server, changed_project
):
    def margin_of_4(page):
        page.goto("d6/damage/")
        widget = Widget(page, "d6-damage")
        widget.control("damage").fill("14")
        widget.control("resistance").fill("10")
        row = page.locator("#damage-chart-stunned td").first.text_content()
        return row, widget.reaches("live").verdict.inner_text()

    assert margin_of_4(new_context(server).new_page()) == ("1–3", "14 damage against 10: wounded.")
    with SiteServer(changed_project / "site") as changed:
        page = new_context(changed).new_page()
        assert margin_of_4(page) == ("1–4", "14 damage against 10: stunned.")
    answer = base_odds(changed_project, "calc", "d6-damage", "damage=14", "resistance=10", "--json")
    assert json.loads(answer)["figures"]["result.stunned"] == 1
