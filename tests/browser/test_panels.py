"""The promises about a reader's data, shown on the panel of saved D6 characters."""

import json
import shutil

from playwright.sync_api import expect

from build_scripts.server import SiteServer
from tests.support.pages import follow_link
from tests.support.panels import PanelDriver, stored_texts

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
FILL_STORAGE = """() => {
    for (const key in localStorage) if (key.includes(":picture:")) delete localStorage[key];
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(`filler${count++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""


class Characters(PanelDriver):
    def __init__(self, page, address="saved/"):
        page.goto(address)
        super().__init__(page, "d6-characters")
        self.names = self.root.locator(".roster__card b")

    def add(self, name):
        self.press("Add character").field("Name").fill(name)
        self.field("Name").press("Enter")
        expect(self.status).to_have_text(f"Added {name}.")
        return self


def test_editing_with_undo_and_half_typed_text_outlasts_reloads_and_a_closed_tab(page):
    panel = Characters(page).reaches("live")
    expect(panel.root).to_contain_text("only in this browser")
    panel.field("Or start from a ready-made character").select_option("Stormtrooper")
    expect(panel.field("Name")).to_be_focused()
    panel.field("Name").fill("<b>TK</b> & co")
    panel.field("Knowledge").fill("lots")
    panel.field("Type").fill("Deserter")
    panel.press("Add weapon").page.get_by_role("dialog").get_by_text("Knife", exact=True).click()
    panel.send("save").reaches("error")
    expect(panel.root.locator("[data-key=knowledge] .field__note")).to_contain_text(
        "not a D6 die code"
    )
    expect(panel.field("Knowledge")).to_be_focused()

    page.reload()
    expect(panel.reaches("live").field("Knowledge")).to_have_value("lots")
    context = page.context
    page.close()
    page = context.new_page()
    panel = Characters(page).reaches("live")
    expect(panel.field("Name")).to_have_value("<b>TK</b> & co")
    panel.field("Knowledge").fill("5D+1")
    panel.field("Knowledge").press("Enter")
    expect(panel.names).to_have_text(["<b>TK</b> & co"])
    expect(panel.root).to_contain_text("Deserter")
    expect(panel.root).to_contain_text("Blaster rifle, Blaster pistol, Knife")

    panel.add("Han").press("Delete <b>TK</b> & co")
    expect(panel.names).to_have_text(["Han"])
    page.reload()
    panel.send("undo")
    expect(panel.names).to_have_text(["<b>TK</b> & co", "Han"])
    expect(panel.status).to_have_text("Undone: Deleted <b>TK</b> & co.")
    panel.send("undo").send("undo")
    expect(panel.names).to_have_count(0)
    expect(panel.button("Undo")).to_be_disabled()
    panel.send("redo")
    expect(panel.root).to_contain_text("Deserter")


def test_two_tabs_show_each_others_work_and_keep_what_is_being_typed(page):
    first = Characters(page).add("Han")
    second = Characters(page.context.new_page()).reaches("live")
    page.bring_to_front()
    first.press("Add character").root.get_by_text("Martial arts, scale and more").click()
    first.field("Shields").fill("4")
    first.field("Name").press_sequentially("Chew")
    scrolled = first.field("Name").bounding_box()["y"]

    second.press("Edit Han").field("Name").fill("Leia")
    second.send("save")
    expect(first.names).to_have_text(["Leia"])
    expect(first.field("Name")).to_be_focused()
    assert first.field("Name").bounding_box()["y"] == scrolled
    page.keyboard.type("bacca")
    first.field("Shields").press("End")
    page.keyboard.type("D")
    page.keyboard.press("Enter")
    for panel in (first, second):
        expect(panel.names).to_have_text(["Leia", "Chewbacca"])

    first.press("Edit Chewbacca").field("Type").fill("Pilot")
    second.press("Edit Chewbacca").field("Name").fill("Chewie")
    expect(second.send("save").names).to_have_text(["Leia", "Chewie"])
    expect(first.field("Type")).to_have_value("Pilot")
    expect(first.field("Shields")).to_have_value("4D")
    first.send("save")
    expect(second.root).to_contain_text("Pilot")
    expect(second.names).to_have_text(["Leia", "Chewie"])

    first.press("Edit Leia").field("Knowledge").fill("6D")
    page.close()
    second.add("Luke")
    third = Characters(second.page.context.new_page())
    expect(third.press("Edit Leia").field("Knowledge")).to_have_value("6D")


def test_a_step_taken_while_the_engine_is_dead_is_applied_once_it_is_back(page):
    panel = Characters(page).add("Han").press("Add character").reaches("live")
    page.context.route("**/rules_core.bin", lambda route: route.abort())
    page.reload()
    expect(panel.reaches("error").status).to_contain_text("could not load")
    page.context.unroute("**/rules_core.bin")
    panel.send("retry").reaches("live")

    # Stands in for a worker that has been killed, and whose successor never answers.
    page.evaluate("() => { Worker.prototype.postMessage = () => {} }")
    panel.field("Name").fill("Luke")
    panel.field("Name").press("Enter")
    panel.reaches("loading")
    other = Characters(page.context.new_page())
    expect(other.names).to_have_text(["Han", "Luke"])
    page.reload()
    expect(panel.reaches("live").names).to_have_text(["Han", "Luke"])


def test_damaged_data_is_kept_and_offered(page):
    text, cause = '{"format":"d6-characters","version":1,"data":{"memb', "cut short"
    panel = Characters(page).add("Han")
    (key,) = (key for key in stored_texts(page) if key.endswith("document:d6-characters"))
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.reload()
    expect(panel.reaches("error").notices).to_contain_text(cause)
    expect(panel.button("Undo")).to_be_disabled()
    assert panel.download("Download it").decode() == text
    assert stored_texts(page)[key] == text

    panel.press("Set it aside and start afresh").add("Leia")
    assert text in stored_texts(page).values()


def test_blocked_storage_is_said_and_the_panel_works_in_memory(page):
    page.add_init_script(BLOCK_STORAGE)
    panel = Characters(page)
    expect(panel.notices).to_contain_text("blocked")
    panel.add("Han").add("Leia").send("undo")
    follow_link(page, "../d6/")
    expect(panel.root).to_have_count(0)
    follow_link(page, "../saved/")
    expect(panel.names).to_have_text(["Han"])
    assert _names_in(panel.download("Download a backup")) == ["Han"]


def test_storage_that_becomes_blocked_leaves_the_fight_as_it_stood(page):
    Characters(page).add("Han")
    follow_link(page, "../d6/fight/")
    fight = PanelDriver(page, "d6-fight").reaches("live")
    fight.root.locator("summary", has_text="rulings").click()
    fight.field("Wild Die").select_option("off")
    fight.reaches("live").send("next-round").reaches("live")
    page.evaluate(f"() => {{ {BLOCK_STORAGE} }}")
    expect(fight.send("next-round").root.locator("h2").first).to_have_text("Round 3")
    expect(fight.notices).to_contain_text("blocked")
    expect(fight.field("Wild Die")).to_have_value("off")
    assert _names_in(fight.download("Download a backup")) == ["Han"]
    expect(fight.send("undo").send("undo").root.locator("h2").first).to_have_text("Round 1")


def test_full_storage_is_said_and_nothing_is_erased_when_there_is_room_again(page):
    panel = Characters(page).add("Han")
    page.evaluate(FILL_STORAGE)
    names = [letter * 60 for letter in "ABCDEFGH"]
    for name in names:
        panel.add(name)
    expect(panel.notices).to_contain_text("full")
    assert _names_in(panel.download("Download a backup")) == ["Han", *names]

    page.evaluate("localStorage.removeItem('filler0')")
    panel.add("Leia")
    expect(panel.notices).to_be_empty()
    page.reload()
    expect(panel.names).to_have_text(["Han", *names, "Leia"])


def test_a_tab_that_could_not_save_never_erases_what_another_saved_meanwhile(page):
    panel = Characters(page).reaches("live")
    page.evaluate(FILL_STORAGE)
    panel.add("Han")
    page.evaluate("localStorage.removeItem('filler0')")
    other = Characters(page.context.new_page()).add("Leia")
    expect(panel.add("Luke").notices).to_contain_text("Another tab")
    assert _names_in(panel.download("Download a backup")) == ["Han", "Luke"]
    expect(panel.send("undo").send("undo").names).to_have_text(["Leia"])
    expect(other.names).to_have_text(["Leia"])


def test_two_copies_of_the_site_under_one_origin_keep_apart(new_context, site, tmp_path):
    for copy in ("one", "two"):
        shutil.copytree(site, tmp_path / copy)
    with SiteServer(tmp_path) as server:
        page = new_context(server).new_page()
        Characters(page, "one/saved/").add("Han")
        expect(Characters(page, "two/saved/").add("Leia").names).to_have_text(["Leia"])


def _names_in(backup):
    members = json.loads(backup)["data"]["documents"]["d6-characters"]["data"]["members"]
    return [member["name"] for member in members]
