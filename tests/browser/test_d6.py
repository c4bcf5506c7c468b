from playwright.sync_api import expect

from tests.support.cases import exactly
from tests.support.d6 import chance, plain, wild
from tests.support.pages import Widget


def test_a_player_picks_a_weapon_takes_the_advice_and_rolls(warm_page):
    attack = Widget.open(warm_page, "d6-attack").reaches("live")
    expect(attack.control("distance")).to_be_hidden()
    attack.control("weapon").select_option("blaster-pistol")
    attack.control("distance").fill("20")
    expect(attack.control("difficulty")).to_have_value("13")
    expect(attack.control("damage")).to_have_value("4D")
    expect(attack.root.locator(".ranges .marked")).to_contain_text("Target: 20 m")

    attack.press("Aim at the head")
    expect(attack.control("location")).to_have_value("head")
    assert attack.figures()["hit"] == exactly(chance(wild(5) >= plain(1, 13)))
    attack.send("roll")
    expect(attack.root.locator(".rolled .die--wild").first).to_be_visible()

    attack.root.get_by_text("Punches, melee and knockouts").click()
    attack.control("knockout").check()
    expect(attack.note("knockout")).to_contain_text("A knockout is for brawling and melee")
    attack.control("weapon").select_option("club")
    expect(attack.control("distance")).to_be_hidden()
    assert attack.figures()["hit"] == exactly(chance(wild(5) >= plain(1, 3)))


def test_techniques_are_picked_filtered_and_sorted(warm_page):
    warm_page.goto("d6/martial-arts/")
    martial = Widget(warm_page, "d6-martial-arts").reaches("live")
    martial.press("Add technique")
    martial.root.get_by_role("combobox", name="Technique", exact=True).select_option("flying-kick")
    assert martial.figures()["success"] == exactly(chance(wild(5, 2) > 18))

    table = warm_page.locator('[data-widget="table"]')
    table.get_by_role("combobox", name="Usable as a reaction").select_option("Yes")
    table.get_by_role("button", name="Difficulty").click()
    names = table.locator("tbody tr:visible th")
    expect(names).to_have_text(["Head-Butt", "Flip", "Power Block", "Blindfighting", "Reversal"])
    table.get_by_role("combobox", name="Difficulty").select_option("Moderate")
    expect(names).to_have_text(["Flip", "Power Block"])


def test_a_tables_filters_move_nothing_when_their_script_arrives(page):
    held = []
    page.route("**/widgets/table.js", lambda route: held.append(route))
    with page.expect_request("**/widgets/table.js"):
        page.goto("d6/weapons/")
    armour = page.locator("#table-armour")
    top = armour.bounding_box()["y"]
    armour.get_by_role("combobox").select_option("\N{MINUS SIGN}2D")
    page.evaluate("scrollTo(0, 0)")
    held[0].continue_()
    expect(armour.locator("tbody tr:visible th")).to_have_text(["Heavy battle armour"])
    assert armour.bounding_box()["y"] == top


def test_the_saved_characters_parts_follow_the_question(warm_page):
    widget = Widget.open(warm_page, "d6-initiative")
    widget.reaches("live").root.locator(".picker summary").click()
    expect(widget.root.locator('[data-part="a"]')).to_be_visible()
    widget.control("question").select_option("ambush")
    expect(widget.root.locator('[data-part="ambushers"]')).to_be_visible()
