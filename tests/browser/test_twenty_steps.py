"""After any run of taps, the answer on the screen is the one that the address gives."""

from random import Random
from urllib.parse import parse_qsl

import pytest

from rules_core import calculate
from rules_core.encounters.calculator import EncounterCalculator
from rules_core.forms import catalogue
from tests.support.cases import exactly
from tests.support.pages import Widget

STEPS = 20
SIMULATED_STEPS = 4  # Each of those answers takes seconds.
# Done within the page, since a tap through the driver takes longer than the answer does.
TAKE_A_STEP = """async (root, [which, option]) => {
    const buttons = "[data-step], [data-pips], [data-row], [data-preset], [data-change], " +
        "[data-action=hand-back], [data-action=undo], [data-action=reset]";
    const usable = [...root.querySelectorAll(`select, [type=checkbox], ${buttons}`)]
        .filter((each) => !each.disabled && !each.closest("[hidden], [data-remembered]"));
    const control = usable[Math.floor(which * usable.length)];
    if (control.options) {
        const open = [...control.options].filter((each) => !each.disabled);
        open[Math.floor(option * open.length)].selected = true;
        control.dispatchEvent(new Event("input", { bubbles: true }));
    } else control.click();
    if (option < 0.3) return null; // The next tap comes before the answer does.
    while (root.dataset.state === "loading") await new Promise((done) => setTimeout(done, 5));
    const { queryOf } = await import(new URL("form/query.js", document.querySelector(
        "script[src$='main.js']").src));
    const figures = [...root.querySelectorAll("[data-figure]")]
        .map((each) => [each.dataset.figure, Number(each.dataset.value)]);
    const query = queryOf(root.querySelector("form"));
    return root.dataset.state === "live" ? [query, Object.fromEntries(figures)] : null;
}"""


@pytest.mark.parametrize("id", [each.about.id for each in catalogue.everything()])
def test_the_answer_is_always_the_one_that_its_link_gives(warm_page, id):
    form, random, checked = Widget.open(warm_page, id).reaches("live"), Random(id), 0
    is_simulated = issubclass(catalogue.find(id), EncounterCalculator)
    for _ in range(SIMULATED_STEPS if is_simulated else STEPS):
        if seen := form.root.evaluate(TAKE_A_STEP, [random.random(), random.random()]):
            query, figures = seen
            assert figures == exactly(calculate(id, dict(parse_qsl(query))).figures), query
            checked += 1
    assert checked
