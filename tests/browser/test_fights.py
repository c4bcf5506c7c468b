"""Whole fights on a phone, each with a reload in the middle."""

from playwright.sync_api import expect

from tests.support.audits import AXE, SMALL_CONTROLS, VIOLATIONS
from tests.support.panels import PanelDriver


class Table(PanelDriver):
    @classmethod
    def open(cls, page, game):
        page.add_init_script(AXE)
        page.goto(f"{game}/fight/")
        return cls(page, f"{game}-fight").reaches("live")

    def press(self, name):
        return super().press(name).reaches("live")

    def reload(self):
        self.page.reload()
        self.reaches("live")

    def add(self, name="", choose=None, copies=1):
        self.root.get_by_role("button", name="Add ").click()
        expect(self.field("Name")).to_be_focused()
        for label, option in (choose or {}).items():
            self.field(label).select_option(label=option)
        self.field("Copies").fill(str(copies))
        self.field("Name").fill(name)
        self.field("Name").press("Enter")
        self.reaches("live")

    def unfold(self, name):
        fold = self.root.locator(f'details:has(> summary:text-is("{name}"))')
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()

    def card(self, name):
        return self.root.locator(".fighter").filter(has_text=name).locator(".fighter__summary")

    def is_accessible(self):
        assert self.page.evaluate(VIOLATIONS) + self.page.evaluate(SMALL_CONTROLS) == []

    def tells(self, *texts):
        for text in texts:
            expect(self.root.locator(".log__entry--last")).to_contain_text(text)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_a_wing_flies_until_it_has_no_snap_roll_left(page):
    table = Table.open(page, "snap-roll")
    table.add("Green Two", {"Vehicle": "A-wing"})
    table.add(choose={"Start from": "TIE pilot"})
    table.press("Target Green Two").press("Attack with TIE pilot")
    snap_roll = table.root.get_by_role("button", name="Snap Roll Takes")
    gauges = table.root.locator(".gauges").first.locator("dd")

    def hit(successes, advantage=0):
        table.unfold("Type the roll")
        table.field("Net Successes").fill(str(successes))
        table.field("Net Advantage").fill(str(advantage))
        table.press("Resolve")

    for left in ("1 Snap Roll left", "No Snap Roll left"):
        hit(2)
        table.reload()  # With the hit still waiting.
        expect(snap_roll).to_contain_text("Takes 1 hull trauma. Costs 3 system strain and 3 pilot")
        snap_roll.click()
        expect(table.card("Green Two")).to_contain_text(left)
    expect(gauges).to_have_text(["2/6", "6/6", "6/12"])

    hit(1)
    expect(snap_roll).to_contain_text("Warning: this would disable the ship")
    table.is_accessible()
    snap_roll.click()
    expect(table.card("Green Two")).to_contain_text("Out: system strain")
    table.press("Undo").press("Undo").press("Attack with Green Two")

    hit(1, advantage=3)
    expect(table.root).to_contain_text("No Snap Roll: minions can't take strain by choice")
    expect(snap_roll).to_have_count(0)
    table.field("Green Two buys").select_option(label="1 hit and a Critical Hit")
    table.root.get_by_role("button", name="Take the hit Takes 4 hull trauma").click()
    table.tells("2 of 3 craft left")
