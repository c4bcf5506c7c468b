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

    def type_for(self, attacker, **totals):
        self.unfold("Type the rolls")
        group = self.root.get_by_role("group", name=attacker, exact=True)
        for label, total in totals.items():
            group.get_by_label(label).fill(str(total))

    def react(self, reaction, total):
        self.field("Reaction").select_option(label=reaction)
        self.unfold("Type the rolls")
        self.field("Reaction roll").fill(str(total))

    def card(self, name):
        return self.root.locator(".fighter").filter(has_text=name).locator(".fighter__summary")

    def is_accessible(self):
        assert self.page.evaluate(VIOLATIONS) + self.page.evaluate(SMALL_CONTROLS) == []

    def tells(self, *texts):
        for text in texts:
            expect(self.root.locator(".log__entry--last")).to_contain_text(text)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_thanniks_three_examples(page):
    table = Table.open(page, "d6")
    table.add("Thannik")
    table.add(choose={"Start from": "Stormtrooper"}, copies=3)
    table.add("Thug")
    shrugged_off = {"Damage": 5, "Strength": 9}

    table.press("Target Thannik").press("Attack with Stormtrooper 1")
    table.react("Dodge", 27)
    table.type_for("Stormtrooper 1", Attack=26)
    table.press("Resolve").tells("needs 27: short range 8", "26 against 27: a miss")
    table.reload()
    expect(table.card("Thannik")).to_contain_text("Dodge 27")
    table.press("Attack with Stormtrooper 1").press("Attack with Thug")
    table.unfold("Each attacker's weapon and range")
    table.field("Weapon").select_option(label="Bare hands")
    table.type_for("Thug", Difficulty=5, Attack=5, **shrugged_off)
    table.press("Resolve").tells("Thug needs 5", "5 against 5: a hit")

    table.press("Next round").press("Attack with Thug").press("Attack with every Stormtrooper")
    table.react("Dodge", 14)
    table.type_for("Stormtrooper 1", Difficulty=6, Attack=13)
    table.type_for("Stormtrooper 2", Difficulty=8, Attack=13)
    table.reload()  # With the totals half typed.
    table.type_for("Stormtrooper 3", Difficulty=17, Attack=14, **shrugged_off)
    table.press("Resolve").tells(*(f"needs 14: difficulty {base}" for base in (6, 8, 17)))
    expect(table.status).to_have_text("1 of 3 attacks hit against dodge 14. Thannik is unhurt.")
    table.is_accessible()

    table.press("Next round")
    table.react("Full dodge", 27)
    table.field("Range").select_option(label="Medium range")
    table.unfold("Each attacker's weapon and range")
    table.field("Own range").last.select_option(label="Short range")
    for number in (1, 2, 3):
        table.type_for(f"Stormtrooper {number}", Attack=34)
    table.press("Resolve").tells("1 needs 40", "2 needs 40", "3 needs 35")
    table.reload()
    table.press("Attack with every Stormtrooper").press("Attack with Thug")
    expect(table.root).to_contain_text("on a full reaction, and can't react")
    expect(table.field("Reaction").or_(table.field("Another reaction"))).to_have_count(0)
    table.unfold("Each attacker's weapon and range")
    table.field("Weapon").select_option(label="Vibro-ax")
    table.type_for("Thug", Difficulty=12, Attack=12, **shrugged_off)
    table.press("Resolve").tells("Thug needs 12", "12 against 12: a hit")
    table.root.get_by_role("link", name="What a full reaction covers").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_text("A full reaction covers only attacks of its own type")).to_be_visible()


def test_from_healthy_to_dead_and_all_the_way_back(page):
    table = Table.open(page, "d6")
    table.add("Greedo")
    table.add("Han")
    table.press("Target Greedo").press("Attack with Han")
    greedo = table.card("Greedo")
    cards = [greedo.inner_text()]

    def then(state):
        expect(greedo).to_contain_text(state)
        cards.append(greedo.inner_text())

    table.type_for("Han", Attack="lots")
    table.button("Resolve").click()
    expect(table.reaches("error").status).to_contain_text("not a whole number")
    for margin, state in [
        (1, "Stunned"),
        (4, "Wounded"),
        (4, "Wounded twice"),
        (4, "Incapacitated"),
        (4, "Mortally wounded"),
    ]:
        table.type_for("Han", Attack=20, Damage=10 + margin, Strength=10)
        table.press("Resolve")
        then(state)
    table.reload()
    for state in ("1 round dying", "2 rounds dying", "Killed"):
        table.unfold("Type the death rolls")
        table.field("Death roll for Greedo").fill("2")
        table.press("Next round")
        then(state)
    table.tells("2 is less than 3 rounds")

    greedo.click()
    expect(table.button("Correct")).to_be_visible()
    table.is_accessible()
    table.press("Correct").field("Injury").select_option(label="Wounded")
    table.press("Save").tells("Wounded, in place of Killed")
    table.reload()
    for card in reversed(cards):
        table.press("Undo")
        assert greedo.inner_text() == card
    table.press("Undo").press("Undo")
    expect(table.root).to_contain_text("Nobody is here yet")
    expect(table.button("Undo")).to_be_disabled()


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
