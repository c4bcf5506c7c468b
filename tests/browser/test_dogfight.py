"""A whole evening's dogfight on a phone: a ship is built, flown through a reload, and mended."""

import re

from playwright.sync_api import expect

from tests.support.audits import CRAMPED, VIOLATIONS
from tests.support.dogfight import at, mount, seat
from tests.support.fight_driver import FightDriver
from tests.support.panels import PanelDriver

MARA, OSKAR, GUNNER_1, GUNNER_2 = (seat(1, place) for place in range(4))


class Cockpit(FightDriver):
    def press(self, name):
        return super().press(name).reaches("live")

    def send(self, event):
        return super().send(event).reaches("live")

    def choice(self, id):
        return self.sheet.locator(f'[data-item="{id}"]')

    def rolls(self, successes, **others):
        self.typing()
        for key, count in {"successes": successes, **others}.items():
            self.sheet.locator(f"[name={key}]").fill(str(count))
        return self.submit()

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
    ships = PanelDriver(page, "snap-roll-ships").reaches("live").send("new")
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
    ships.send("save")
    card = ships.root.get_by_text("Modified YT-1300, with Mara, Oskar, Gunner 1 and Gunner 2")
    expect(card).to_be_in_viewport()


def take_places(table):
    table.add("players", {"Ship": "Lucky Star"})
    table.add("opposition", {"Ship": "TIE Fighter", "Craft in each group": "4"})
    # A TIE suggests a TIE pilot, but not in place of one who has been chosen.
    table.add("opposition", {"Ship": "X-wing", "Flown by": "TIE Ace"}, {"Ship": "TIE Interceptor"})
    for side in ("The players", "The opposition"):
        table.press(f"{side}: The page rolls for them. Change it")
    table.press("Destiny and terrain").field("Light Destiny Points").fill("2")
    table.press("Save")
    table.field("Range between the sides").select_option(label="Short")
    table.press("Roll initiative")
    for successes in (5, 3, 3, 1, 2, 4):
        table.rolls(successes)
    expect(table.root.locator(".slots li")).to_have_text(["PC", "NPC", "PC", "PC", "NPC", "PC"])


def first_round(table):
    # Only the torpedoes reach. They do 8 + 1 past any armour, and a Triumph buys a Critical Hit.
    table.answer(GUNNER_1).is_sound().answer("attack", at(2)).is_sound()
    expect(table.title).to_contain_text("fires Torpedoes at TIE Fighter group (3 shots left)")
    table.rolls(1, triumphs=1).is_sound().answer("critical 2")
    expect(table.sheet).to_contain_text("2 of 4 craft left")
    table.answer("end", seat(3), "fly", "close", "attack")

    # The ace's hit does 6 + 3 - 4, and Mara's roll cuts 3.
    table.rolls(3, advantage=3).answer("shake")
    table.page.reload()
    expect(table.reaches("live").choice("rolls 1")).to_contain_text(
        "takes 2 hull trauma. It costs the craft 3 system strain, the pilot 3 strain, Oskar 3"
    )
    table.is_sound().answer("rolls 1", "end")
    expect(table.gauges("Lucky Star")).to_have_text(["2 of 22", "3 of 15", *["3 of 12"] * 4])

    table.answer(MARA, "evade", "end", OSKAR, "repair", "strain")
    table.shows_pool("^1 yellow Proficiency, 2 green Ability and 1 purple Difficulty dice$")
    table.rolls(1, advantage=1).answer("next-ally-boost", "end")
    table.answer("fly", "close", "end")
    table.answer("attack", at(3)).shows_pool("1 blue Boost, 1 red Challenge and 1 purple")
    table.rolls(0).answer("end", "next")


def mend_the_ship(page):
    page.goto("saved/")
    ships = PanelDriver(page, "snap-roll-ships").reaches("live")
    expect(ships.root).to_contain_text("2 of 22 hull trauma and 2 of 15 system strain")
    ships.send("repair").root.locator("[data-event=overhaul]").click()
    expect(ships.root).not_to_contain_text("system strain")
    ships.root.locator("[name=successes]").fill("1")
    assert page.evaluate(VIOLATIONS) + page.evaluate(CRAMPED) == []
    expect(ships.press("Patch").root).to_contain_text("1 of 22 hull trauma")


def test_a_modified_freighter_and_its_crew_fight_four_ties_and_an_ace(new_context, server):
    page = new_context(server, has_touch=True, is_mobile=True).new_page()
    page.goto("saved/")
    build_the_ship(page)
    table = Cockpit(page, server, "snap-roll")
    take_places(table)
    first_round(table)

    # The torpedoes are Slow-Firing, so there is no choice of weapon. 6 + 3 - 2 is cut by 5.
    table.answer(GUNNER_2, "attack", at(3)).typing().sheet.locator("[name=successes]").fill("3")
    table.answer("light", "light").reload().answer("dice")
    table.field("Boost dice (blue)").fill("2")
    table.press("Use these").shows_pool("2 blue Boost").submit().answer("rolls 1")
    expect(table.gauges("TIE Ace")).to_have_text(["2 of 6", "3 of 8", "3 of 12"])
    table.send("undo").answer("rolls 0")
    expect(table.sheet).to_contain_text("TIE Ace is out of the fight: it is destroyed")
    table.answer("end", "attack").rolls(0).answer("end", MARA, "end")
    expect(table.sheet).to_contain_text("Lucky Star ends its Evasive Maneuvers")
    table.answer(OSKAR, "end", "end", "next")

    table.answer(GUNNER_1, "attack", mount(2)).rolls(2).answer("end", GUNNER_2, "end")
    table.answer(MARA, "end", "end")
    expect(table.title).to_have_text("Round 3 is over")
    expect(table.sheet).to_contain_text("None of the opposition is left in the fight")
    expect(table.gauges("Lucky Star").nth(1)).to_have_text("2 of 15")

    table.line("Lucky Star").click()
    table.press("Add crew").field("Their name").fill("Bolt")
    table.is_accessible().send("board")
    expect(table.title).to_have_text("Initiative for Bolt (Lucky Star)")

    table.root.locator(".sheet [data-event=end]").click()
    expect(table.root.locator(".fighter")).to_have_count(0)
    expect(table.root).to_contain_text("2 light and 0 dark")
    mend_the_ship(page)
