"""Backups, restores, and what a browser or an old tab may do to a reader's data."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from rules_core.panels.catalogue import documents
from rules_core.storage.backup import read_backup
from tests.support.fight_driver import FightDriver
from tests.support.pages import follow_link
from tests.support.panels import WHOLE, Backup, PanelDriver, save_a_ship, stored_texts
from tests.support.samples import sample_text

FLOWN_PAST = '"offset":-'
SAMPLE = sample_text("base-odds-backup")


def values_in(page):
    texts = {key.rpartition(":document:"): text for key, text in stored_texts(page).items()}
    return {
        name: documents()[name].loads(text) for (_, is_one, name), text in texts.items() if is_one
    }


def test_a_craft_fight_is_backed_up_and_all_of_it_restored_in_a_new_profile(new_context, server):
    page = new_context(server, has_touch=True).new_page()
    Backup(page).restore(SAMPLE)
    table = FightDriver(page, server, "d6")
    for craft, side in (("X-wing", "Players"), ("TIE fighter", "Opponents")):
        table.press("Add fighter").press("Add a craft instead")
        table.field("Craft").select_option(label=craft)
        table.field("Side").select_option(label=side)
        table.send("add-craft").reaches("live")
    # Until the TIE has flown past where the fight began, which makes its place a negative number.
    for _ in range(30):
        if FLOWN_PAST in "".join(stored_texts(page).values()):
            break
        answers = table.sheet.locator("button[data-event=answer]").filter(has_not_text="Cancel")
        wanted = "Cruising" if "TIE" in table.title.inner_text() else "Do nothing"
        offered = answers.filter(has_text=wanted)
        (offered if offered.count() else answers).first.dispatch_event("click")
        table.reaches("live")
    assert FLOWN_PAST in "".join(stored_texts(page).values())
    screen, played = table.root.locator(".panel__body").inner_text(), values_in(page)
    follow_link(page, f"{server.url}saved/")
    expect(table.root).to_have_count(0)
    backup = Backup(page)
    file = backup.download("Download a backup").decode()
    expect(backup.status).to_have_text(f"The backup is downloaded. {WHOLE}")

    page = new_context(server).new_page()
    page.goto("")
    page.get_by_role("link", name="Restore a backup").click()
    page.wait_for_url("**/saved/#backup")
    backup, ships = Backup(page), PanelDriver(page, "snap-roll-ships")
    names = ships.root.locator(".roster__card b")
    save_a_ship(ships, "Mine")
    before = values_in(page)
    expect(backup.choose("[" * 5000).status).to_contain_text("nested more than 100 deep")
    expect(backup.choose(file).root).to_contain_text("You would lose Mine.")
    assert values_in(page) == before
    expect(backup.send("restore").status).to_have_text("Restored.")
    expect(backup.press("Undo the restore").status).to_have_text("The restore is undone.")
    assert values_in(page) == before
    backup.restore(file)
    assert values_in(page) == played
    assert any(text.endswith('"d6-ch') for text in stored_texts(page).values())

    follow_link(page, f"{server.url}d6/fight/")
    table = PanelDriver(page, "d6-fight").reaches("live")
    assert table.root.locator(".panel__body").inner_text() == screen
    table.send("next-round").reaches("live")
    page.goto("saved/")
    characters = PanelDriver(page, "d6-characters")
    expect(characters.status).to_contain_text("Last step, in D6 fight: ")
    expect(characters.send("undo").status).to_contain_text("Undone, in D6 fight: ")
    assert values_in(page) == played
    expect(ships.send("undo").status).to_have_text("Undone: Restored a backup.")
    expect(names).to_have_text(["Mine"])


def test_a_tab_that_meets_newer_data_updates_and_what_it_sets_aside_comes_back(page, server):
    key = f"base-odds:{urlsplit(server.url).path}:document:d6-characters"
    readable = sample_text("d6-characters")
    newer = json.dumps(json.loads(readable) | {"version": 99})
    put = "([key, text]) => localStorage.setItem(key, text)"
    backup, panel = Backup(page), PanelDriver(page, "d6-characters").reaches("live")
    other = page.context.new_page()
    other.goto("d6/")
    with page.expect_event("load"):
        other.evaluate(put, [key, newer])
    expect(panel.button("Look for the update")).to_be_visible()
    assert newer.encode() in backup.reaches("live").download("Download a backup")
    expect(backup.status).to_contain_text("“D6 characters” can't be read back: it is from a newer")
    expect(panel.press("Set it aside and start afresh").button("Add character")).to_be_visible()

    # To the build that knows its version, it is a readable text that was set aside.
    (aside,) = (key for key, text in stored_texts(page).items() if text == newer)
    other.evaluate(put, [aside, readable])
    page.reload()
    names = panel.root.locator(".roster__card b")
    expect(names).to_have_text(["Thannik", "Zoë"])
    assert aside not in stored_texts(page)

    expect(panel.press("Delete Thannik").status).to_have_text("Deleted Thannik.")
    other.evaluate(put, [aside, readable])
    page.reload()
    expect(panel.notices).to_contain_text("What was set aside can now be read: 2 characters.")
    backup.send("bring-back").send("restore")
    expect(names).to_have_text(["Thannik", "Zoë"])
    expect(panel.notices).to_be_empty()

    page.context.route("**/rules_core.bin", lambda route: route.abort())
    page.reload()
    file = backup.reaches("error").download("Download a backup")
    expect(backup.status).to_contain_text("could not be read back to check it")
    assert read_backup(file, documents()).values == values_in(page)
