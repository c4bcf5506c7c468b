"""A whole evening's dogfight on a phone: a ship is built, saved and flown, with a reload."""

import re

from playwright.sync_api import expect

from tests.support.audits import CRAMPED
from tests.support.fight_driver import FightDriver
from tests.support.panels import PanelDriver


class Cockpit(FightDriver):
    def press(self, name):
        return super().press(name).reaches("live")

    def choice(self, label):
        return self.sheet.get_by_role("button").filter(has_text=re.compile(f"^{re.escape(label)}"))

    def rolls(self, successes, **others):
        for label, count in {"Net Successes": successes, **others}.items():
            self.sheet.get_by_label(label, exact=True).fill(str(count))
        return self.tap("OK")

    def add(self, side, choices, second_thoughts=None):
        self.press("Add ship")
        for label, value in (*choices.items(), *(second_thoughts or {}).items()):
            field = self.field(label)
            field.fill(value) if value.isdigit() else field.select_option(label=value)
        self.press(f"Add to the {side}")

    def shows_pool(self, words):
        expect(self.sheet.get_by_role("img")).to_have_accessible_name(re.compile(words))
        return self

    def gauges(self, name):
        return self.root.locator(".fighter").filter(has_text=name).locator(".gauge dd")

    def is_sound(self):
        assert self.page.evaluate(CRAMPED) == []
        expect(self.title).to_be_in_viewport()
        return self.is_accessible()


def build_the_ship(page):
    """A YT-1300 with Handling 0, armour 4 and torpedoes. Its two gunners are added for it."""
    ships = PanelDriver(page, "snap-roll-ships").reaches("live").press("Add ship")
    ships.field("Name").fill("Lucky Star")
    ships.root.locator("[name=vehicle]").select_option(label="YT-1300")
    crew = ships.root.locator("[data-key=crew] > .rows > ol > .row")
    crew.get_by_label("Their name").fill("Mara")
    crew.get_by_label("Piloting ranks", exact=True).fill("3")
    ships.press("Add crew member")
    crew.last.get_by_label("Their name").fill("Oskar")
    crew.last.get_by_label("Station").select_option(label="Engineer")
    crew.last.get_by_label("Characteristic for Mechanics", exact=True).fill("3")
    crew.last.get_by_label("Mechanics ranks", exact=True).fill("1")
    ships.root.get_by_text("Its stats", exact=True).click()
    ships.field("Handling").fill("0")
    ships.field("Armour").fill("4")
    ships.root.get_by_text("Its weapons").click()
    ships.press("Add weapon")
    page.get_by_role("dialog").get_by_role("button", name="Torpedoes").click()
    expect(ships.root.get_by_label("Shots", exact=True).last).not_to_have_value("0")
    ships.root.get_by_label("Shots", exact=True).last.fill("3")
    ships.press("Save")
    card = ships.root.get_by_text("Modified YT-1300, with Mara, Oskar, Gunner 1 and Gunner 2")
    expect(card).to_be_in_viewport()


def take_places(table):
    table.add("players", {"Ship": "Lucky Star"})
    table.add("opposition", {"Ship": "TIE Fighter", "Craft in each group": "4"})
    # A TIE suggests a TIE pilot, but not in place of one who has been chosen.
    table.add("opposition", {"Ship": "X-wing", "Flown by": "TIE Ace"}, {"Ship": "TIE Interceptor"})
    for side in ("The players", "The opposition"):
        table.press(f"{side}: The page rolls for them. Change it")
    table.field("Range between the sides").select_option(label="Short")
    table.press("Roll initiative")
    for successes in (5, 3, 3, 1, 2, 4):
        table.rolls(successes)
    expect(table.root.locator(".slots li")).to_have_text(["PC", "NPC", "PC", "PC", "NPC", "PC"])


def first_round(table):
    # Only the torpedoes reach. They do 8 + 1 past any armour, and a Triumph buys a Critical Hit.
    table.tap("Gunner 1").is_sound().tap("Attack", "TIE Fighter group").is_sound()
    expect(table.title).to_contain_text("fires Torpedoes at TIE Fighter group (3 shots left)")
    table.rolls(1, Triumphs=1).is_sound().tap("A Critical Hit")
    expect(table.sheet).to_contain_text("2 of 4 craft left")
    table.tap("End the turn", "TIE Ace", "Fly or Drive", "To close range", "Attack")

    # The ace's hit does 6 + 3 - 4, and Mara's roll cuts 3.
    table.rolls(3, **{"Net Advantage": 3}).tap("Everyone aboard pays")
    table.page.reload()
    expect(table.reaches("live").choice("Snap Roll")).to_contain_text(
        "takes 2 hull trauma. It costs the craft 3 system strain, the pilot 3 strain, Oskar 3"
    )
    table.is_sound().tap("Snap Roll", "End the turn")
    expect(table.gauges("Lucky Star")).to_have_text(["2 of 22", "3 of 15", *["3 of 12"] * 4])

    table.tap(
        "Mara", "Evasive Maneuvers", "End the turn", "Oskar", "Damage Control", "System strain"
    )
    table.shows_pool("^1 yellow Proficiency, 2 green Ability and 1 purple Difficulty dice$")
    table.rolls(1, **{"Net Advantage": 1}).tap("Help the next ally", "End the turn")
    table.tap("Fly or Drive", "To close range", "End the turn")
    table.tap("Attack", "TIE Ace").shows_pool("1 blue Boost, 1 red Challenge and 1 purple")
    table.rolls(0).tap("End the turn", "Start round 2")


def test_a_modified_freighter_and_its_crew_fight_four_ties_and_an_ace(new_context, server):
    page = new_context(server, has_touch=True, is_mobile=True).new_page()
    page.goto("saved/")
    build_the_ship(page)
    table = Cockpit(page, server, "snap-roll")
    take_places(table)
    first_round(table)

    # The torpedoes are Slow-Firing, so there is no choice of weapon. 6 + 3 - 2 is cut by 5.
    table.tap("Gunner 2", "Attack", "TIE Ace", "More dice")
    table.field("Boost dice (blue)").fill("2")
    table.press("Use these").shows_pool("2 blue Boost").rolls(3).tap("Snap Roll")
    expect(table.gauges("TIE Ace")).to_have_text(["2 of 6", "3 of 8", "3 of 12"])
    table.press("Undo").tap("Take the hit")
    expect(table.sheet).to_contain_text("TIE Ace is out of the fight: it is destroyed")
    table.tap("End the turn", "Attack").rolls(0).tap("End the turn", "Mara", "End the turn")
    expect(table.sheet).to_contain_text("Lucky Star ends its Evasive Maneuvers")
    table.tap("Oskar", "End the turn", "End the turn", "Start round 3")

    table.tap("Gunner 1", "Attack", "Torpedoes").rolls(2).tap(
        "End the turn", "Gunner 2", "End the turn"
    )
    table.tap("Mara", "End the turn", "End the turn")
    expect(table.title).to_have_text("Round 3 is over")
    expect(table.sheet).to_contain_text("None of the opposition is left in the fight")
    expect(table.gauges("Lucky Star").nth(1)).to_have_text("2 of 15")

    table.line("Lucky Star").click()
    table.press("Add crew").field("Their name").fill("Bolt")
    table.is_accessible().press("Save")
    expect(table.title).to_have_text("Initiative for Bolt (Lucky Star)")
