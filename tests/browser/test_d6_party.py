"""An evening on two phones: a player's, and the gamemaster's."""

import re

from playwright.sync_api import expect

from rules_core.games.d6.saved import D6_CHARACTERS, Characters
from tests.support.audits import AXE, SMALL_CONTROLS, VIOLATIONS
from tests.support.d6_fight import sheet
from tests.support.fight_driver import FightDriver
from tests.support.pages import PHONE, copied_by, follow_link
from tests.support.panels import PanelDriver, store
from tests.support.searching import search_for

OTHERS = tuple(sheet(name, perception="3D", party=True) for name in ("Bo", "Cy", "Dee"))


class Screen(PanelDriver):
    def tap(self, *starts):
        """Each is the start of a button's name."""
        for start in starts:
            name = re.compile(f"^{re.escape(start)}")
            button = self.reaches("live").root.get_by_role("button", name=name).first
            self.touch(self.spot(button))
        return self

    def is_accessible(self):
        page = self.reaches("live").page
        assert page.evaluate(VIOLATIONS) + page.evaluate(SMALL_CONTROLS) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return self

    def passed_link(self):
        expect(self.root.get_by_role("img", name="A QR code of the link")).to_be_visible()
        return copied_by(self.is_accessible().button("Copy link"))


def phone_on(new_context, server):
    allowed = ["clipboard-read", "clipboard-write"]
    options = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "permissions": allowed}
    page = new_context(server, **options).new_page()
    page.add_init_script(AXE)
    return page


def test_a_smuggler_is_made_passed_wounded_passed_back_and_improved(new_context, server):
    player, master = phone_on(new_context, server), phone_on(new_context, server)

    player.goto("d6/making/?template=smuggler")
    making = Screen(player, "d6-making")
    making.tap("+2D in blaster", "+2D in dodge", "+2D in con", "+1D in sneak")
    making.reaches("live").field("Name").fill("Vex")
    making.tap("Save").root.get_by_role("link", name="Open the sheet").tap()
    hers = Screen(player, "d6-sheet").reaches("live")
    hers.root.locator(".menu > summary").tap()
    link = hers.tap("My character", "Pass on").passed_link()
    hers.tap("Done")

    store(
        master, server, {"document:d6-characters": D6_CHARACTERS.dumps(Characters(members=OTHERS))}
    )
    master.goto(link)
    theirs = Screen(master, "d6-sheet").tap("Save in the party")
    expect(theirs.status).to_have_text("Added Vex.")

    follow_link(master, server.url)
    master.get_by_role("link", name="Your D6 party").tap()
    party = Screen(master, "d6-party").tap("Sneak", "Roll sneak")
    expect(party.root.locator("[data-total]")).to_have_count(4)
    expect(party.root.get_by_text("The opponent rolls")).to_be_in_viewport()
    party.is_accessible()

    fight = FightDriver(master, server, "d6").send("party").reaches("live")
    fight.reaches("live").line("Vex").tap()
    fight.send("hurt").reaches("live").sheet.locator("[name=damage]").fill("15")
    fight.submit().rolls("3D", 10)
    expect(fight.line("Vex")).to_contain_text("Wounded")

    assert search_for(master, "vex")[0][0].startswith("d6/sheet/#?who=")
    master.keyboard.press("Enter")
    theirs.reaches("live").root.locator(".menu > summary").tap()
    link = theirs.tap("Pass on").passed_link()

    # As in a Home Screen app, which has no address bar.
    search_for(player, "")
    player.evaluate("link => navigator.clipboard.writeText(link)", link)
    player.keyboard.press("Control+V")
    expect(hers.root.locator(".differences p")).to_have_text(["Wounds: Healthy → Wounded"])
    hers.is_accessible().tap("Take the changes")
    wounds = hers.root.get_by_role("group", name="Wounds")
    expect(wounds).to_contain_text("Wounded")
    expect(hers.tap("Undo").root.get_by_role("group", name="Wounds")).to_contain_text("Healthy")
    expect(hers.tap("Redo", "blaster 5D+1").root).to_contain_text("Your roll: 4D+1 comes to")
    hers.is_accessible()

    follow_link(player, f"{server.url}d6/improving/")
    improving = Screen(player, "d6-improving").tap("Award 8 points")
    improving.root.get_by_role("link", name="Improve Vex").tap()
    expect(improving.tap("Blaster 5D+1 → 5D+2", "Pay 5 points").status).to_contain_text("5D+2")
    follow_link(player, server.url)
    player.get_by_role("link", name="Your character").tap()
    expect(hers.button("blaster 5D+2 4D+2")).to_be_visible()
    expect(hers.root.get_by_role("group", name="Character Points")).to_contain_text("8")
    assert len(re.findall(rb"/Type /Page\b", player.pdf(format="Letter"))) == 1


def test_typed_dice_roll_in_the_search_and_the_last_few_stay(page):
    page.goto("d6/")
    rolls = page.locator(".search__rolls li")
    for count, typed in enumerate(["roll 4D+2", "yygpp", "5D"], 1):
        search_for(page, typed)
        expect(rolls).to_have_count(count - 1)
        page.keyboard.press("Enter")
        expect(rolls).to_have_count(count)
    faces = map(int, rolls.first.locator(".die").all_inner_texts())
    expect(rolls.first.locator("b")).to_have_text(str(sum(faces)))
    search_for(page, "200D")
    page.keyboard.press("Enter")
    expect(page.locator(".search__rolls [role=status]")).to_contain_text("limit")
    page.reload()
    search_for(page, "")
    expect(rolls.locator("p > span:first-child").first).to_have_text("5D: ")
    expect(rolls).to_have_count(3)
