"""A tap acts once, on the state that was on the screen, or else is refused in so many words."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import follow_link
from tests.support.panels import PanelDriver, store
from tests.support.samples import sample_text

NO_LOCKS = "delete Navigator.prototype.locks"
DEAD_ENGINE = "() => { Worker.prototype.postMessage = () => {} }"
# Gives what the status line said to each tap.
TAP_NEXT_ROUND = """(count) => { window.answers = (async () => {
    const panel = document.querySelector("[data-panel]"), answers = [];
    const channel = new BroadcastChannel("taps");
    let theirs = 0;
    channel.onmessage = ({ data }) => { theirs = data };
    const until = async (done) => { while (!done()) await new Promise((go) => setTimeout(go)) };
    for (let tap = 1; tap <= count; tap++) {
        // Both tabs tap at the same moment.
        await until(() => (channel.postMessage(tap), theirs >= tap));
        panel.querySelector("[data-event=next-round]").click();
        await until(() => panel.dataset.state !== "loading");
        answers.push(panel.querySelector("[role=status]").textContent);
    }
    return answers;
})() }"""
# As between two busy processes: the lock is free before the other tab's write has arrived.
LAG_STORAGE = """() => {
    const seen = { ...localStorage }, { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        return this === localStorage ? (seen[key] ?? null) : getItem.call(this, key);
    };
    const { request } = LockManager.prototype;
    LockManager.prototype.request = function (...given) {
        Storage.prototype.getItem = window.asked ? getItem : Storage.prototype.getItem;
        window.asked = true;
        return request.apply(this, given);
    };
}"""


class Fight(PanelDriver):
    def __init__(self, page):
        page.goto("d6/fight/")
        super().__init__(page, "d6-fight")
        self.round = self.root.locator(".fight__head h2")
        expect(self.root).to_have_attribute("data-state", re.compile("live|error"))

    def next_round(self, number):
        expect(self.send("next-round").round).to_have_text(f"Round {number}")
        return self.reaches("live")


def test_each_tap_in_two_tabs_is_applied_once_or_refused(page):
    tabs = [Fight(page), Fight(page.context.new_page())]
    tabs[1].page.evaluate(LAG_STORAGE)
    tabs[0].next_round(2)
    expect(tabs[1].send("next-round").status).to_contain_text("Nothing came of “Next round”")
    expect(tabs[1].round).to_have_text("Round 2")

    for tab in tabs:
        tab.page.evaluate(TAP_NEXT_ROUND, 30)
    answers = [answer for tab in tabs for answer in tab.page.evaluate("answers")]
    applied = sum("Nothing came of" not in answer for answer in answers)
    assert applied >= 30
    for tab in tabs:
        expect(tab.round).to_have_text(f"Round {2 + applied}")
    expect(tabs[0].send("undo").round).to_have_text(f"Round {1 + applied}")


def test_without_locks_a_step_that_is_overwritten_is_reported(page, server):
    page.add_init_script(NO_LOCKS)
    fight = Fight(page).next_round(2)
    before = page.evaluate("({...localStorage})")
    fight.next_round(3)
    other = page.context.new_page()
    other.goto("d6/")
    other.evaluate("texts => Object.assign(localStorage, texts)", before)
    expect(fight.status).to_contain_text("Nothing came of “Next round”, because another tab")
    expect(fight.round).to_have_text("Round 2")


def test_a_closed_tabs_steps_never_reach_a_fight_that_has_moved_on(page):
    closed, playing = Fight(page).next_round(2), Fight(page.context.new_page())
    page.evaluate(DEAD_ENGINE)
    for _ in range(5):
        closed.send("next-round")
    closed.send("end")
    page.close()
    playing.next_round(3)
    third = Fight(playing.page.context.new_page())
    expect(third.status).to_contain_text("Nothing came of 2 taps")
    expect(third.round).to_have_text("Round 3")
    expect(third.next_round(4).status).not_to_contain_text("Nothing came of")


def test_steps_that_the_first_release_left_waiting_are_refused(page, server):
    names = ["next-round", "new-fight"]
    queue = [{"name": name, "seed": name, "args": {}, "inputs": {}} for name in names]
    queue.append({"name": "undo", "seed": "3", "args": {}, "inputs": {}, "travels": True})
    work = {"view": {"adding": "yes"}, "drafts": {"d6-fight-add": {"name": "Ha"}}, "queue": queue}
    sample = sample_text("d6-fight")
    store(page, server, {"document:d6-fight": sample, "work:d6-fight": json.dumps(work)})
    fight = Fight(page)
    expect(fight.status).to_contain_text("Nothing came of 3 taps")
    expect(fight.field("Name")).to_have_value("Ha")
    assert sample in page.evaluate("Object.values(localStorage)")


@pytest.fixture
def phone(new_context, server):
    screen = {"width": 360, "height": 740}
    return new_context(server, viewport=screen, has_touch=True, is_mobile=True).new_page()


def test_a_double_tap_acts_once_and_deliberate_taps_all_count(phone, server):
    store(phone, server, {"document:d6-characters": sample_text("d6-characters")})
    fight = Fight(phone).double_tap("Next round", "The round ends.")
    for number in (3, 4):
        expect(fight.touch(fight.spot("Next round"), 0.6).round).to_have_text(f"Round {number}")
    fight.button("Next round").dblclick()
    expect(fight.status).to_contain_text("only the first tap counted.")
    expect(fight.reaches("live").round).to_have_text("Round 5")

    fight.press("Add fighter").field("Name").fill("Han")
    spot = fight.spot("Raise Number to add")
    expect(fight.touch(spot).touch(spot, 0.1).field("Number to add")).to_have_value("3")
    fight.double_tap("Add", "join the fight")
    expect(fight.root.locator(".fighter")).to_have_text([re.compile("3 unhurt")])

    follow_link(phone, "../../saved/")
    saved = PanelDriver(phone, "d6-characters").reaches("live")
    saved.double_tap("Delete Thannik", "Deleted Thannik.")
    expect(saved.root.locator(".roster__card b")).to_have_text(["Zoë"])

    follow_link(phone, "../rhand/table/")
    table = PanelDriver(phone, "rhand-table").reaches("live").send("begin-import")
    table.field("Paste the table").fill("skill,feat,odds\nA,B,5")
    table.send("read-paste").double_tap("Import these rows", "Imported 1 row.")

    follow_link(phone, "../../snap-roll/fight/")
    dogfight = PanelDriver(phone, "snap-roll-fight").reaches("live")
    dogfight.press("Add ship").double_tap("Add to the players", "joins the fight")
    dogfight.double_tap("Roll initiative", "Roll initiative")
    expect(dogfight.button("End the turn")).to_be_visible()
