"""The copy that is made outside a browser which may erase what a reader has saved."""

from playwright.sync_api import expect

from rules_core.panels.catalogue import documents
from rules_core.storage.backup import read_backup
from tests.support.pages import follow_link
from tests.support.panels import WHOLE, Backup, PanelDriver, save_a_ship

SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
HOME_SCREEN_APP = """navigator.standalone = true;
    window.outcomes = ["NotAllowedError", "AbortError"];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (outcomes.length) throw new DOMException("", outcomes.shift());
        window.shared = [await file.text(), file.name, file.type];
    };"""


def test_safari_gets_a_backup_with_the_days_first_save_or_end_of_a_fight(new_context, server):
    page = new_context(server, user_agent=SAFARI).new_page()
    page.clock.set_fixed_time("2027-03-01T12:00:00")
    files = []
    page.on("download", lambda file: files.append(file))
    backup, ships = Backup(page), PanelDriver(page, "snap-roll-ships")
    offer = PanelDriver(page, "d6-characters").notices
    expect(offer).to_contain_text("Restore a backup")
    save_a_ship(ships, "First")
    expect(ships.notices).to_contain_text(WHOLE)
    expect(ships.button("Got it")).to_be_in_viewport()
    expect(offer).to_be_empty()
    expect(backup.root).to_contain_text("Last backup: today")
    expect(ships.root).not_to_contain_text("changed since")
    save_a_ship(ships, "Second")
    expect(ships.root).to_contain_text("It lacks what you have changed since.")
    expect(ships.notices).to_be_empty()

    page.clock.set_fixed_time("2027-03-02T12:00:00")
    follow_link(page, f"{server.url}d6/fight/")
    fight = PanelDriver(page, "d6-fight").reaches("live").send("next-round").reaches("live")
    expect(fight.notices).to_be_empty()
    expect(fight.send("end").notices).to_contain_text(WHOLE)
    fight.press("Stop daily backups")

    page.clock.set_fixed_time("2027-03-03T12:00:00")
    follow_link(page, f"{server.url}saved/")
    save_a_ship(ships, "Third")
    expect(backup.root.get_by_role("checkbox")).not_to_be_checked()
    expect(backup.root).to_contain_text("Last backup: yesterday")
    saved = [read_backup(file.path().read_bytes(), documents()).values for file in files]
    assert [len(each["snap-roll-ships"].members) for each in saved] == [1, 2]


def test_a_home_screen_app_shares_text_and_counts_only_what_was_handed_over(new_context, server):
    page = new_context(server, user_agent=SAFARI).new_page()
    page.add_init_script(HOME_SCREEN_APP)
    files = []
    page.on("download", lambda file: files.append(file))
    backup, ships = Backup(page), PanelDriver(page, "snap-roll-ships")
    save_a_ship(ships, "Mine")
    expect(ships.notices).to_contain_text("The backup was not saved.")
    expect(backup.send("export").status).to_have_text("The backup was not saved.")
    expect(backup.root).to_contain_text("No backup has been made")
    expect(ships.press("Save a backup").notices).to_contain_text(f"The backup is shared. {WHOLE}")
    expect(backup.root).to_contain_text("Last backup: today")

    text, name, kind = page.evaluate("shared")
    assert (name[-4:], kind, files) == (".txt", "text/plain", [])
    expect(ships.send("delete").status).to_have_text("Deleted Mine.")
    backup.restore(text, name, kind)
    expect(ships.root.locator(".roster__card b")).to_have_text(["Mine"])


def test_an_undo_is_a_change_that_the_last_backup_lacks(new_context, server):
    page = new_context(server, user_agent=SAFARI).new_page()
    backup, ships = Backup(page), PanelDriver(page, "snap-roll-ships")
    save_a_ship(ships, "First")
    expect(ships.notices).to_contain_text(WHOLE)
    expect(backup.root).not_to_contain_text("changed since")
    ships.send("undo")
    expect(backup.root).to_contain_text("It lacks what you have changed since.")
