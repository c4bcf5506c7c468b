"""The reader's own rows, and a site owner's, from the table to the calculators."""

import re

import pytest
from playwright.sync_api import expect

from build_scripts.output import build_site
from build_scripts.server import SiteServer
from tests.support.pages import TOUCH, Widget, follow_link
from tests.support.panels import PanelDriver
from tests.support.printed import invented_rows, printed
from tests.support.samples import sample_text
from tests.support.searching import search_for
from tests.support.spreadsheets import HEADER, ROWS, SAVED, cells_in, sheet


def open_table(page, anchor=""):
    page.goto(f"rhand/table/{anchor}")
    return PanelDriver(page, "rhand-table").reaches("live")


def choose_file(table, content):
    table.send("begin-import")
    file = {"name": "rows.csv", "mimeType": "text/csv", "buffer": content}
    table.root.locator("[type=file]").set_input_files(file)


def import_file(table, content):
    choose_file(table, content)
    table.press("Import these rows")
    expect(table.status).to_contain_text("Imported")


def steps_of(plan):
    return plan.root.locator("[data-key=steps] > .rows > ol > .row")


def test_an_imported_row_survives_a_reload_joins_a_plan_and_exports_unchanged(
    page, new_context, server
):
    import_file(open_table(page), SAVED["Windows-1252"])
    page.reload()
    table = PanelDriver(page, "rhand-table").reaches("live")
    expect(table.root.locator(".mark--homebrew")).to_have_count(len(ROWS))
    exported = table.download("Export")
    formula = ("Cookery", "'=Tell <b>good</b> food | bad", "", "'-1 if it’s 100% dark")
    assert cells_in(exported) == [HEADER, *ROWS[:3], formula, ROWS[4]]
    choose_file(table, exported)
    expect(table.root).to_contain_text("There are no new rows. 5 rows are already here")

    follow_link(page, f"{server.url}calculators/rhand-plan/")
    plan = Widget(page, "rhand-plan").reaches("live")
    plan.press("Start afresh")
    plan.press("Add step")
    step = steps_of(plan).last
    step.get_by_label("Feat", exact=True).select_option(label="Cross a calm river (added)")
    step.get_by_role("button", name="Add watcher").click()
    step.get_by_label("What the watcher looks for").select_option(
        label="Spot a target in woods (90°) (added)"
    )
    step.get_by_label("Range in hexes", exact=True).fill("20")
    step.get_by_role("button", name="Move this step up").click()
    plan.press("Add Swimming to your levels")
    levels = plan.root.locator("summary").filter(has_text="Change your Skill Levels")
    expect(levels).to_contain_text("Climbing 3, Infiltration 1, Swimming 0")
    levels.click()
    plan.root.get_by_label("Level", exact=True).last.fill("2")
    expected = pytest.approx({"all_succeed": 0.5 * 0.3, "unseen": 0.9, "clean": 0.135})
    assert plan.figures() == expected
    expect(plan.root).to_contain_text("1. Cross a calm river")

    stranger = new_context(server).new_page()
    stranger.goto(plan.address())
    theirs = Widget(stranger, "rhand-plan")
    assert theirs.figures() == expected
    steps_of(theirs).first.locator("summary").click()
    picked = steps_of(theirs).first.locator("option:checked")
    expect(picked).to_have_text([f"{row[1]} (added)" for row in (ROWS[0], ROWS[4])])
    steps_of(theirs).first.get_by_label("Phases it lasts", exact=True).fill("2")
    assert theirs.figures()["clean"] == pytest.approx(0.45**2 * 0.3)


def test_the_whole_table_is_pasted_mended_searched_and_used_in_a_plan(new_context, server):
    rows = invented_rows()
    rows[57] = ("Climbing", "Outflank a gargoyle", "3O", "2")
    rows[201] = ("Lore and Letters", "Haul a full 20 quire", "9", "")
    rows[303] = ("Falconry", "Lure a wild merlin", "30 - 2 x D", "")
    page = new_context(server, **TOUCH).new_page()
    table = open_table(page).send("begin-import")
    table.field("Paste the table").fill(printed(rows))
    table.send("read-paste")
    expect(table.root).to_contain_text("add 398 rows, under 8 skills. 2 rows are unclear")
    doubts = table.root.get_by_role("list", name="Unclear rows")
    doubts.get_by_role("button", name="Edit").first.click()
    table.field("Feat").fill("Outflank a gargoyle")
    table.field("Base Odds").fill("30")
    table.press("Done").press("One row: “Haul a full 20 quire”").press("Import these rows")
    expect(table.status).to_have_text("Imported 400 rows.")

    follow_link(page, f"{server.url}d6/")
    expect(table.root).to_have_count(0)
    search_for(page, "wild merlin")
    page.get_by_role("link", name="Lure a wild merlin").click()
    found = table.root.get_by_role("row").filter(has_text="Lure a wild merlin")
    expect(table.root.locator("tbody tr")).to_have_count(1)
    expect(found).to_be_in_viewport()
    table.field("Your Skill Level").fill("4")
    expect(table.status).to_have_text("My character has “Falconry” at level 4.")

    follow_link(page, f"{server.url}calculators/rhand-plan/")
    plan = Widget(page, "rhand-plan").reaches("live")
    expect(plan.root).to_contain_text("You are playing “My character”.")
    plan.press("Start afresh")
    step = steps_of(plan).first
    step.locator("summary").click()
    step.get_by_label("Feat", exact=True).select_option(label="Lure a wild merlin (added)")
    expect(plan.root).to_contain_text("Enter Difficulty (D) in step 1 to see the odds.")
    expect(step.get_by_label("Difficulty (D)", exact=True)).to_have_value("")
    step.get_by_label("Difficulty (D)", exact=True).fill("7")
    expect(step.locator("summary")).to_contain_text("D = 7")
    assert plan.figures()["clean"] == pytest.approx((30 - 2 * 7) * 4 / 100)

    plan.press("Add step")
    added = steps_of(plan).last
    added.get_by_label("Feat", exact=True).select_option(label="Lure a wild merlin (added)")
    expect(added.get_by_label("Difficulty (D)", exact=True)).to_have_value("7")
    up = added.get_by_role("button", name="Move this step up")
    up.scroll_into_view_if_needed()
    top = up.bounding_box()["y"]
    up.dispatch_event("click")
    moved = steps_of(plan).first.get_by_role("button", name="Move this step up")
    assert moved.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_one_character_from_version_1_serves_the_table_and_the_calculators(page, server):
    page.goto("rhand/")
    key = page.evaluate("`base-odds:${__md_scope.pathname}:document:`")
    texts = {key + name: sample_text(name) for name in ("rhand-rows", "rhand-characters")}
    page.evaluate("texts => void Object.assign(localStorage, texts)", texts)
    table = open_table(page)
    expect(table.root.get_by_role("link", name="75%").last).to_have_attribute(
        "href", re.compile("river")
    )
    table.field("Your character").select_option("Maud")
    climbing = table.root.get_by_role("group", name="Climbing", exact=True)
    level = climbing.get_by_label("Your Skill Level", exact=True)
    expect(level).to_have_value("6")
    level.fill("7")
    expect(climbing.get_by_role("link", name="70%")).to_be_visible()
    table.send("undo")
    climbing.get_by_role("link", name="60%", exact=True).click()

    action = Widget(page, "rhand-action")
    expect(action.root).to_contain_text("Set by Maud’s Climbing.")
    action.control("feat").select_option(label="Cross a river (added)")
    expect(action.control("level")).to_have_value("3")
    expect(action.root.locator(".picker [data-part]").first).to_have_text(
        "Swimming 3, for this feat"
    )
    expect(action.control("feat")).not_to_contain_text("Float all day")
    assert "Maud" not in action.address()

    follow_link(page, f"{server.url}calculators/rhand-spotting/")
    expect(Widget(page, "rhand-spotting").control("infiltration")).to_have_value("4")
    linked = Widget.open(page, "rhand-spotting", {"hexes": "30"})
    expect(linked.root).to_contain_text("Going by Maud’s Infiltration, this would be 4.")
    assert linked.figures()["chance"] == 10


def test_a_step_is_one_line_and_keeps_no_name_that_was_for_another_feat(page):
    plan = Widget.open(page, "rhand-plan").reaches("live")
    expect(steps_of(plan).locator(":is(input, select, button):visible")).to_have_count(0)
    climb = steps_of(plan).nth(2)
    climb.locator("summary").click()
    climb.get_by_label("Feat", exact=True).select_option("tightrope")
    line = "Walk a tightrope 2 phases · 1 watcher at 18 hexes"
    expect(climb.locator("summary")).to_have_text(line)
    plan.press("Add step")
    added = steps_of(plan).last
    expect(added.get_by_text("Name of the step")).to_be_visible()
    expect(added.get_by_label("Name of the step")).to_have_value("")
    added.get_by_label("Feat", exact=True).select_option("other")
    added.get_by_label("Base Odds", exact=True).fill("60 / T")
    added.get_by_label("Trap's complexity (T)", exact=True).fill("0")
    expect(added).to_contain_text("Step 6: 60 ÷ 0 divides by zero")


def test_every_way_of_saving_a_sheet_reads_the_same_in_the_browser(page):
    fetched = []
    page.on("request", lambda it: "charset_normalizer" in it.url and fetched.append(it.url))
    table = open_table(page)
    table.send("begin-import")
    table.field("Paste the table").fill("Cookery\n5 FIND A CAFÉ")
    table.send("read-paste")
    expect(table.root).to_contain_text("Find a café")
    table.send("cancel-import")
    assert fetched == []
    shown = [
        f"{odds or '–'}{feat}{notes and 'Notes: '}{notes}Edit" for _, feat, odds, notes in ROWS
    ]
    for name, content in SAVED.items():
        choose_file(table, content)
        rows = table.root.locator(".import__rows li")
        expect(rows).to_have_count(len(ROWS))
        assert rows.all_text_contents() == shown, name
        table.send("cancel-import")
        expect(rows).to_have_count(0)
    assert len(fetched) == 1

    choose_file(table, "skill,feat,odds\nCookery,Find a café,5".encode("cp850"))
    for label, read in ("Macintosh", "cafÇ"), ("MS-DOS, western Europe", "café"):
        table.field("The file's encoding").select_option(label=label)
        expect(table.root).to_contain_text(f"the file reads: “Find a {read}”")
    table.send("cancel-import")

    table.send("begin-import")
    bad = "skill\tfeat\nA\tFine"
    box = table.field("Paste the table")
    box.fill(bad)
    table.send("read-paste")
    expect(table.root.locator(".field__note--error")).to_contain_text("no column for base odds")
    expect(box).to_have_value(bad)
    expect(table.button("Export")).to_be_disabled()


def test_a_row_is_added_edited_deleted_restored_and_rolled(page):
    table = open_table(page)
    table.send("edit-skill").field("Name of the skill").fill("Survival")
    table.send("save-skill").press("Add a row to Survival")
    table.field("Feat").fill("Find water")
    table.field("Base Odds").fill("lots")
    table.send("save-row")
    expect(table.field("Base Odds")).to_have_attribute("aria-invalid", "true")
    table.field("Base Odds").fill("12")
    table.send("save-row")
    survival = table.root.get_by_role("group", name="Survival", exact=True)
    survival.get_by_label("Your Skill Level", exact=True).fill("3")
    expect(survival.get_by_role("link", name="36%")).to_be_visible()

    table.send("edit-row").field("Base Odds").fill("40 / E")
    table.send("save-row").press("Edit skill: Survival").send("delete-skill")
    expect(survival).to_have_count(0)
    table.send("undo")
    survival.get_by_role("link", name="Work it out").click()
    action = Widget(page, "rhand-action").reaches("live")
    expect(action.control("feat").locator(":checked")).to_have_text("Find water (added)")
    action.root.get_by_label("Environment (E)", exact=True).fill("8")
    assert action.figures()["chance"] == 15


def test_ten_thousand_rows_can_be_paged_filtered_and_picked(page, server):
    rows = [(f"Skill {n % 40}", f"Feat number {n}.", str(n % 90), "") for n in range(10_000)]
    table = open_table(page)
    import_file(table, sheet([HEADER, *rows]).encode())
    expect(table.root.locator(".mark--homebrew")).to_have_count(100)
    table.field("Find a feat or a skill").fill("number 9876.")
    expect(table.root.locator("tbody tr")).to_have_count(1)

    follow_link(page, f"{server.url}calculators/rhand-action/?level=1")
    action = Widget(page, "rhand-action")
    action.root.get_by_label("Search your 10,000 rows").fill("9876")
    action.control("feat").select_option(label="Feat number 9876. (added)")
    assert action.figures()["chance"] == 9876 % 90

    follow_link(page, f"{server.url}rhand/table/#feats-tightrope")
    expect(table.field("Find a feat or a skill")).to_have_value("")
    expect(table.reaches("live").root.locator("#feats-tightrope")).to_be_in_viewport()


def test_an_owners_edition_reaches_the_page_and_the_engine(tmp_path, new_context):
    (tmp_path / "ours" / "rhand").mkdir(parents=True)
    rows = [HEADER, ("Climbing", "Swing on a rope", "9", ""), ("Lore", "<b>Read</b>", "7", "")]
    (tmp_path / "ours" / "rhand" / "feats.csv").write_text(sheet(rows))
    build_site(tmp_path / "site", tmp_path / "ours")
    with SiteServer(tmp_path / "site") as server:
        plain = new_context(server, java_script_enabled=False).new_page()
        plain.goto("rhand/table/")
        expect(plain.locator("#feats-b-read-b")).to_contain_text("<b>Read</b>added77%")

        action = Widget.open(new_context(server).new_page(), "rhand-action", {"level": "2"})
        action.reaches("live").control("feat").select_option(label="<b>Read</b> (added)")
        assert action.figures()["chance"] == 14
        action.control("feat").select_option("rope-swing")
        assert action.figures()["chance"] == 18


def test_an_edited_row_is_offered_once_saved_in_a_plan_printed_and_on_the_screen(page, server):
    table = open_table(page).send("begin-import")
    table.field("Paste the table").fill("Swimming\n25 CROSS A RIVER\n(90/E) FIND A FORD")
    table.send("read-paste").press("Import these rows")
    table.root.get_by_role("group", name="Swimming").locator("[name=level]").fill("2")
    expect(table.status).to_contain_text("at level 2")
    table.press("Edit Cross a river").field("Base Odds").fill("30")
    table.send("save-row")
    expect(table.status).to_contain_text("Changed")

    older = {"steps": "@Cross a river | 25 | Swimming", "levels": "Swimming@2"}
    plan = Widget.open(page, "rhand-plan", older)
    step = steps_of(plan.reaches("live")).first
    step.locator("summary").first.click()
    expect(step).to_contain_text("This has Base Odds 25, and your own row now has 30.")
    listed = step.locator("option", has_text="Cross a river")
    expect(listed).to_have_count(1)
    plan.press("Use your row")
    expect(step).not_to_contain_text("your own row now has")
    expect(listed).to_have_count(1)
    assert plan.figures()["all_succeed"] == pytest.approx(0.6)

    plan.root.get_by_role("link", name="Save this plan").click()
    plans = PanelDriver(page, "rhand-plans").reaches("live")
    plans.field("Name of the plan").fill("The river")
    plans.send("save")
    expect(plans.root).to_contain_text("1 step: “Cross a river”")
    page.reload()
    page.get_by_role("link", name="Open The river").click()
    assert Widget(page, "rhand-plan").reaches("live").figures()["all_succeed"] == pytest.approx(0.6)

    for id in "rhand-action", "rhand-spotting", "rhand-plan":
        calculator = Widget.open(page, id).reaches("live")
        expect(calculator.root).to_contain_text("You are playing")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(page.locator(".printed-question dd").first).to_be_attached()
        assert "My character|" not in page.locator(".printed-question").text_content()

    follow_link(page, f"{server.url}rhand/screen/")
    rows = page.get_by_role("group", name="Swimming").locator("tbody tr")
    expect(rows).to_have_text(["Cross a river30", "Find a ford90 ÷ E"])
