"""Pasting and building D6 characters on a phone, and using them in a calculator."""

from random import Random
from urllib.parse import urlencode

from playwright.sync_api import expect

from rules_core import calculate
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.saved import D6_CHARACTERS, Characters
from rules_core.games.d6.stat_blocks.reader import read_characters
from rules_core.storage.packing import unpacked_text
from tests.support.addresses import inputs_of
from tests.support.d6_fight import sheet
from tests.support.pages import Widget, copied_by, follow_link
from tests.support.panels import PanelDriver, store, stored_texts
from tests.support.samples import SAMPLES, sample_text

HUNTER = (SAMPLES / "stat-blocks.txt").read_text("utf-8").split("\n\n")[0]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# Worked out by hand from the two sheets. The hunter's plate takes 1D from her Dexterity skills.
SMUGGLER_SHOOTS = {"skill": "6D+2", "damage": "4D+2", "resistance": "4D+2", "defence_skill": "4D+2"}
HUNTER_SHOOTS = {"skill": "5D+1", "damage": "5D+2", "resistance": "2D+1", "defence_skill": "2D"}


def pick(page, typed, name):
    page.get_by_placeholder("Type to narrow the list").fill(typed)
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).tap()


def notes_in(link):
    (letters,) = inputs_of(link).values()
    return D6_CHARACTERS.loads(unpacked_text(letters, 100_000)).members[0].notes


def build_smuggler(page, panel):
    panel.press("Add character").field("Name").fill("Joss")
    panel.press("Add skill")
    pick(page, "blas", "Blaster")
    panel.field("Dice").fill("6D+2")
    panel.field("Specialisation, if any").fill("Blaster pistol")
    panel.press("Add weapon")
    pick(page, "pistol bl", "Blaster pistol")
    panel.field("Its name").fill("Lucky")
    panel.field("Damage").fill("4D+2")
    panel.field("Armour").tap()
    pick(page, "vest", "Blast vest")
    expect(panel.send("save").status).to_have_text("Added Joss.")


def test_a_pasted_hunter_and_a_built_smuggler_fill_an_attack_in_either_order(new_context, server):
    page = new_context(server, **PHONE).new_page()
    page.goto("saved/")
    panel = PanelDriver(page, "d6-characters").reaches("live")
    panel.send("paste").field("Stat blocks").fill(HUNTER)
    unread = panel.send("read").root.locator('[data-mark="unread"]')
    expect(unread).to_have_text("Unread parry 4D")
    unread.tap()
    line = panel.field("Change this line")
    line.fill(line.input_value().replace("parry", "melee parry"))
    expect(panel.press("Read again").root.locator(".stat-block")).to_contain_text("melee parry 4D")
    expect(unread).to_have_count(0)
    expect(panel.field("Stat blocks")).to_have_value(HUNTER.replace("parry", "melee parry"))
    expect(panel.press("Save Kessa Dray").status).to_have_text("Added Kessa Dray.")
    build_smuggler(page, panel.send("close"))

    follow_link(page, "../calculators/d6-attack/")
    attack = Widget(page, "d6-attack")
    attack.control("defence").select_option("normal")
    joss_shoots = [("Joss", "attacker:0"), ("Kessa Dray", "target")]
    kessa_shoots = [("Kessa Dray", "attacker:0"), ("Joss", "target")]
    for order in (1, -1):
        for taps, by_hand in [(joss_shoots, SMUGGLER_SHOOTS), (kessa_shoots, HUNTER_SHOOTS)]:
            for name, part in taps[::order]:
                page.locator(f'[data-member="{name}"][data-part="{part}"]').click()
                expect(page.locator(".picker__note")).to_contain_text(f"{name}:")
            expect(attack.root).to_have_attribute("data-state", "live")
            expected = calculate("d6-attack", by_hand | {"defence": "normal"}).figures
            for name in ("hit", "result.wounded"):
                shown = attack.root.locator(f'[data-figure="{name}"]').first
                assert abs(float(shown.get_attribute("data-value")) - expected[name]) < 1e-9

    attack.control("weapon").tap()
    expect(page.locator(".type-ahead__list > *").nth(0)).to_have_text("Recent")
    expect(page.locator(".type-ahead__list > *").nth(1)).to_have_text("Blaster pistol")
    page.go_back()
    expect(page.locator(".type-ahead")).to_have_count(0)
    expect(attack.control("skill")).to_have_value("5D+1")


def test_a_sheet_is_copied_and_shared_and_all_its_buttons_fit_the_picker(new_context, server):
    allowed = ["clipboard-read", "clipboard-write"]
    page = new_context(server, permissions=allowed, **PHONE).new_page()
    page.add_init_script("navigator.share = async ({ url }) => { window.shared = url; }")
    page.goto(f"saved/?{urlencode({'block': HUNTER})}#d6-characters")
    PanelDriver(page, "d6-characters").press("Save Kessa Dray")
    page.get_by_role("link", name="Sheet of Kessa Dray").click()
    panel = PanelDriver(page, "d6-sheet").reaches("live")
    panel.root.locator(".menu > summary").click()

    block = copied_by(panel.press("Stat block").button("Copy stat block"))
    (whole,) = read_characters(HUNTER)
    assert read_characters(block) == [whole]
    panel.press("Back to the sheet").root.locator(".menu > summary").click()
    link = copied_by(panel.send("pass").button("Copy link"))
    assert link.startswith(f"{server.url}d6/sheet/#?")
    assert notes_in(link) == "" != whole.notes
    code = panel.root.locator(".qr-code canvas")
    expect(code).to_be_visible()
    bare = code.evaluate("canvas => canvas.toDataURL()")
    panel.root.locator("[data-with-notes]").check()
    panel.touch(panel.spot("Share"))
    shared = page.evaluate("window.shared")
    assert notes_in(shared) == whole.notes
    assert code.evaluate("canvas => canvas.toDataURL()") != bare

    friend = new_context(server).new_page()
    asked = []
    friend.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    friend.goto(shared)
    theirs = PanelDriver(friend, "d6-sheet").press("Only save")
    expect(theirs.root.locator(".character")).to_contain_text(whole.notes)
    assert inputs_of(friend.url).keys() == {"who"}
    assert not any("passed" in url for url in asked)

    # Noise can't be packed, so these notes fit a link but not a code.
    panel.send("passed").root.locator(".menu > summary").click()
    panel.send("edit").field("Notes").fill(Random(1).randbytes(4000).hex())
    panel.send("save").root.locator(".menu > summary").click()
    panel.send("pass").root.locator("[data-with-notes]").check()
    expect(panel.root.locator(".qr-code")).to_contain_text("too much for one QR code")
    expect(code).to_be_hidden()

    follow_link(page, f"{server.url}calculators/d6-attack/")
    parts = page.locator('[data-member="Kessa Dray"]')
    expect(parts.nth(2)).to_be_visible()
    assert max(box["x"] + box["width"] for box in (it.bounding_box() for it in parts.all())) < 360


def test_another_suit_or_weapon_keeps_nothing_of_the_pasted_one(new_context, server):
    block = (
        "Ann\nDEXTERITY 3D\nSTRENGTH 2D\n"
        "Equipment: Grandad's zapper (5D+1, range 5/9/20, ammo 3), "
        "Scrap plating (+2D physical, +1 energy)"
    )
    page = new_context(server, **PHONE).new_page()
    page.goto(f"saved/#d6-characters?{urlencode({'block': block})}")
    panel = PanelDriver(page, "d6-characters").press("Edit first: Ann")
    armour = panel.root.locator("[data-key=armour] select")
    expect(armour).to_have_value("your-own")
    armour.tap()
    pick(page, "vest", "Blast vest")
    panel.root.locator(".row [data-key=like] select").tap()
    pick(page, "vibro-ax", "Vibro-ax")
    expect(panel.send("save").status).to_contain_text("Ann")
    (text,) = (
        text for key, text in stored_texts(page).items() if key.endswith(":document:d6-characters")
    )
    (ann,) = D6_CHARACTERS.loads(text).members
    assert (ann.weapons, ann.armour) == ((Carried(like="vibro-ax"),), Worn(like="blast-vest"))


def test_a_link_reaches_its_panel_once(page):
    page.goto("saved/?block=Ann%0ADEX+3D+STR+2D#d6-characters")
    panel = PanelDriver(page, "d6-characters")
    panel.press("Save Ann").send("close")
    expect(page.get_by_role("link", name="Sheet of Ann")).to_be_visible()
    assert "block" not in page.url
    page.reload()
    panel.reaches("live")
    expect(page.get_by_role("link", name="Sheet of Ann")).to_be_visible()


def test_undo_goes_back_through_steps_that_were_stored_as_version_1(page):
    page.goto("d6/")
    both = sample_text("d6-characters")
    page.evaluate(
        """async (texts) => {
            const from = document.querySelector("script[src$='main.js']").src;
            const { commit } = await import(new URL("storage/history.js", from));
            for (const text of texts) {
                commit({ d6: { "document:d6-characters": text } }, { said: "An old step." });
            }
        }""",
        [both.replace("Zoë", "Zed"), both],
    )
    page.goto("saved/")
    panel = PanelDriver(page, "d6-characters").reaches("live")
    names = panel.root.locator(".roster__card b")
    expect(panel.press("Delete Thannik").status).to_have_text("Deleted Thannik.")
    panel.send("undo").send("undo")
    expect(names).to_have_text(["Thannik", "Zed"])
    panel.send("redo").send("redo")
    expect(names).to_have_text(["Zoë"])


def test_the_list_of_ready_made_characters_fits_a_phone(page):
    page.goto("d6/characters/")
    for width in (320, 390):
        page.set_viewport_size({"width": width, "height": 844})
        box = page.locator("#table-characters .scroll")
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_picker_is_there_before_the_engine_and_leaves_the_form_in_view(page, server):
    mine = Characters(members=(sheet("Vex", "blaster-pistol"),))
    store(page, server, {f"document:{D6_CHARACTERS.name}": D6_CHARACTERS.dumps(mine)})
    page.goto("calculators/d6-damage/")
    picker = page.locator(".picker__list")
    own, stock = (picker.locator(f"[data-member='{name}']").first for name in ("Vex", "Thug"))
    expect(own).to_be_visible()
    expect(picker.locator("[data-item=ready-made] button")).to_have_count(0)
    expect(page.locator("[name=weapon]")).to_be_in_viewport()
    picker.locator("select").select_option("Thug")
    expect(stock).to_be_visible()
    expect(picker.locator("select")).to_have_value("Thug")
    picker.locator("select").press("ArrowUp")
    expect(stock).to_have_count(0)
    expect(picker.locator("select")).to_be_focused()

    page.context.route("**/*.wasm", lambda route: None)
    page.reload()
    expect(own).to_be_visible()
    expect(page.locator("[data-calculator]")).to_have_attribute("data-state", "loading")
