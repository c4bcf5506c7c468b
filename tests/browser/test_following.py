"""The steps by which a form once answered another question than the one asked."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rules_core import calculate
from tests.support.cases import exactly
from tests.support.pages import Widget, follow_link
from tests.support.panels import PanelDriver


def percent(widget, figure):
    return round(widget.figures()[figure] * 100, 1)


def unfold(widget, name):
    widget.mounted().root.locator("summary", has_text=name).click()


def test_a_charge_is_as_hard_to_set_as_the_door(warm_page):
    form = Widget.open(warm_page, "d6-breaking")
    form.control("method").select_option(label="Detonite")
    form.control("object").select_option(label="Blast door")
    form.control("cubes").fill("6")
    form.control("skill").fill("6D")
    assert percent(form, "result.destroyed") == 26.8
    warm_page.goto(form.address())
    assert percent(form.mounted(), "result.destroyed") == 26.8


def test_claws_do_physical_damage_and_a_typed_damage_stays(warm_page):
    form = Widget.open(warm_page, "d6-attack")
    form.control("damage").fill("STR+2D")
    unfold(form, "Punches, melee")
    for kind in ("Bare hands", "Weapon or claws"):
        form.control("kind").select_option(label=kind)
    form.control("resistance").fill("2D")
    unfold(form, "Target's armour and wounds")
    form.control("suit").select_option("stormtrooper")
    assert percent(form, "out") == 20.6
    expect(form.control("damage")).to_have_value("STR+2D")
    unfold(form, "Target's armour and wounds")
    fold = form.root.locator("summary", has_text="Target's armour and wounds")
    assert "Kind of damage: Physical" in fold.inner_text()


def test_a_difficulty_follows_the_range_until_it_is_typed_over(warm_page):
    form = Widget.open(warm_page, "d6-attack")
    form.control("weapon").select_option("heavy-blaster-pistol")
    form.control("distance").fill("20 m")
    expect(form.control("difficulty")).to_have_value("13")
    form.press("Raise Difficulty")
    form.press("Lower Difficulty")
    form.control("distance").fill("45")
    assert round(percent(form, "hit")) == 53

    form.control("difficulty").fill("12")
    form.control("distance").fill("5")
    assert form.figures()["needed"] == 12
    expect(form.root.locator('[data-key="difficulty"]')).to_contain_text("Going by short range")
    form.send("hand-back")
    assert form.figures()["needed"] == 8


def test_an_emptied_box_is_left_to_type_in_and_then_follows_again(warm_page):
    form = Widget.open(warm_page, "d6-attack", {"weapon": "blaster-pistol", "distance": "100"})
    form.control("difficulty").fill("")
    assert form.figures()["needed"] == 18
    expect(form.control("difficulty")).to_have_value("")
    form.control("skill").focus()
    expect(form.control("difficulty")).to_have_value("18")


def test_a_target_parries_with_its_parry_less_its_armour(warm_page):
    form = Widget.open(warm_page, "d6-attack", {"defence": "normal"})
    unfold(form, "Use a saved character")
    trooper = form.root.get_by_role("group", name="Stormtrooper", exact=True)
    trooper.get_by_role("button", name="Target").click()
    expect(form.note("defence_skill")).to_have_text("Their dodge rolls 3D.")
    unfold(form, "Punches, melee")
    form.control("kind").select_option("armed")
    expect(form.note("defence_skill")).to_have_text("Their melee parry rolls 2D.")
    unfold(form, "Target's armour and wounds")
    form.control("state").select_option("wounded_twice")
    expect(form.note("defence_skill")).to_have_text("Their melee parry can't be rolled.")


def test_a_martial_artist_starts_from_strength_and_learns_each_technique_once(warm_page):
    form = Widget.open(warm_page, "d6-martial-arts")
    unfold(form, "Your Strength")
    form.control("strength").fill("3D")
    form.control("skill").fill("6D+1")
    assert form.figures()["techniques_allowed"] == 3
    for _ in range(3):
        form.press("Add technique")
    assert len(set(form.control("techniques").input_value().split(","))) == 3


def test_turrets_come_and_go_with_the_craft(warm_page):
    horde = {"b": "tie-fighter", "b_minions": "7", "b_agility": "3", "first": "b"}
    form = Widget.open(warm_page, "dogfight", horde)
    form.control("a").select_option("yt-1300")
    assert round(percent(form, "a_wins")) == 57
    form.control("a").select_option("x-wing")
    expect(form.control("a_attacks")).to_have_value("1")


def test_a_defence_steps_from_the_crafts_own(warm_page):
    form = Widget.open(warm_page, "narrative-pool", {"build": "gunnery"})
    form.control("target").select_option("b-wing")
    form.root.get_by_text("Defence, evasion and Snap Rolls").click()
    form.reaches("live").press("Raise Target's defence")
    expect(form.control("defence")).to_have_value("3")
    form.press("Lower Target's defence")
    form.control("target").select_option("tie-fighter")
    expect(form.control("defence")).to_have_value("0")


def test_a_quick_draws_split_follows_the_skill(warm_page):
    form = Widget.open(warm_page, "d6-quick-draw")
    form.control("a_skill").fill("5D")
    assert form.figures()["a_accuracy_dice"] == 2


def test_our_links_carry_the_readers_ruling_and_a_shared_one_says_that_it_differs(warm_page):
    form = Widget.open(warm_page, "d6-roll")
    unfold(form, "Your table's rulings")
    form.control("wild").select_option("drop")
    warm_page.goto("d6/dice/")
    warm_page.locator('.page a[href*="calculators/d6-roll/?"][href$="wild=drop"]').first.click()
    expect(warm_page.locator("[data-own-page] [name=wild]")).to_have_value("drop")
    expect(warm_page.locator(".other-ruling")).to_have_count(0)

    form = Widget.open(warm_page, "d6-roll", {"dice": "3D", "wild": "off"})
    expect(form.root.locator(".other-ruling")).to_contain_text("“No Wild Die” here")
    form.press("Use my ruling")
    assert "wild=drop" in form.address()


def test_a_calculator_in_a_rules_page_keeps_its_entries_after_a_link_and_back(warm_page):
    warm_page.goto("d6/dice/")
    form = Widget(warm_page, "d6-roll")
    form.control("dice").fill("7D+1")
    before = form.figures()
    follow_link(warm_page, "../damage/")
    expect(Widget(warm_page, "d6-damage").root).to_be_visible()
    warm_page.go_back()
    expect(form.control("dice")).to_have_value("7D+1")
    assert form.figures() == before
    warm_page.reload()
    expect(form.control("dice")).to_have_value("7D+1")


@pytest.mark.parametrize("taps", [["Reset", "Reset"], ["preset", "preset", "Reset"], ["remove"]])
def test_a_plan_comes_back_after_reset_a_preset_or_a_removal(warm_page, taps):
    form = Widget.open(warm_page, "rhand-plan")
    form.press("Add step")
    form.root.get_by_role("textbox", name="Name").last.fill("Over the wall")
    plan, before = form.control("steps").input_value(), form.figures()
    for tap in taps:
        if tap == "preset":
            form.root.locator("[data-preset]").last.click()
        elif tap == "remove":
            form.root.get_by_role("button", name="Remove this step").first.click()
        else:
            form.press(tap)
    assert form.control("steps").input_value() != plan
    expect(form.root.get_by_role("button", name="Undo")).to_be_in_viewport()
    form.send("undo")
    assert (form.control("steps").input_value(), form.figures()) == (plan, before)
    expect(form.root.get_by_role("button", name="Undo")).to_have_count(0)


def test_buttons_step_what_was_typed_in_another_way(warm_page):
    form = Widget.open(warm_page, "d6-damage", {"damage": "STR+3D (max 6D)", "resistance": "2D+1D"})
    form.reaches("live").press("Raise Damage")
    form.press("Raise Target's Strength")
    expect(form.control("damage")).to_have_value("STR+4D (max 6D)")
    expect(form.control("resistance")).to_have_value("4D")

    pool = Widget.open(warm_page, "narrative-pool", {"pool": "2a1p2d"})
    pool.reaches("live").press("Add a blue Boost die")
    expect(pool.control("pool")).to_have_value("1 Proficiency, 2 Ability, 1 Boost, 2 Difficulty")


def test_the_advised_shots_can_be_rolled_and_the_roll_comes_into_view(warm_page):
    form = Widget.open(warm_page, "d6-attack", {"skill": "7D", "damage": "3D", "resistance": "9D"})
    unfold(form, "several shots")
    form.control("shots").fill("3")
    form.reaches("live").send("roll")
    rolled = form.root.locator(".rolled")
    expect(rolled).to_contain_text("3 actions")
    expect(rolled).to_contain_text("needs 8 to hit at short range")
    expect(rolled.locator(".rolled__verdict")).to_be_in_viewport(ratio=1)
    expect(rolled.locator("li").nth(2)).to_be_in_viewport(ratio=1)


def test_a_link_that_is_copied_before_the_engine_is_up_is_not_stale(new_context, host):
    release = host.hold("pyodide.asm.wasm")
    page = new_context(host, permissions=["clipboard-read", "clipboard-write"]).new_page()
    form = Widget.open(page, "d6-reaction").reaches("loading")
    form.control("sense").evaluate("(box) => box.closest('details')?.setAttribute('open', '')")
    form.control("sense").fill("3D")
    page.wait_for_url(lambda url: "sense=3D" in url)
    assert "kind=" not in page.url, "the kind has yet to follow"
    form.root.locator("[data-hand=copy]").click()
    release.set()
    expect(form.root.locator("[data-hand=copy]")).to_have_text("Copied")
    expect(form.control("kind")).to_have_value("lightsaber")
    assert "kind=lightsaber" in page.evaluate("navigator.clipboard.readText()")


def test_a_new_craft_replaces_a_saved_ship_but_not_what_was_typed(warm_page):
    freighter = {"ship": "Mule", "vehicle": "yt-1300", "hull_threshold": "33", "armour": "5"}
    warm_page.goto(f"saved/#snap-roll-ships?{urlencode(freighter)}")
    expect(PanelDriver(warm_page, "snap-roll-ships").send("save").status).to_contain_text("Added")
    form = Widget.open(warm_page, "snap-roll")
    form.control("damage").fill("15")
    form.root.get_by_role("group", name="Mule").locator("[data-part=ship]").click()
    expect(form.control("hull_threshold")).to_have_value("33")
    assert "/#?" in form.address()

    form.control("vehicle").select_option("x-wing")
    expect(form.control("hull_threshold")).to_have_value("10")
    assert form.figures() == calculate("snap-roll", {"vehicle": "x-wing", "damage": "15"}).figures
    expect(form.root.locator(".picker__note")).to_be_empty()
    expect(form.root.locator(".verdict__remark")).to_have_count(0)

    form.control("armour").evaluate("(box) => box.closest('details').setAttribute('open', '')")
    form.control("armour").fill("6")
    form.control("vehicle").select_option("a-wing")
    expect(form.root.locator(".verdict__remark")).to_contain_text("(6)")
    figures = form.figures()
    warm_page.goto(form.copied_link())
    assert form.mounted().figures() == figures


def test_the_address_changes_less_often_than_safari_allows(page):
    page.clock.install()
    form = Widget.open(page, "d6-roll").reaches("live")
    page.evaluate(
        """async () => {
            const from = document.querySelector("script[src$='main.js']").src;
            const { replaceQuery } = await import(new URL("router.js", from));
            const replace = history.replaceState.bind(history);
            window.changes = [];
            history.replaceState = (...all) => changes.push(performance.now()) && replace(...all);
            let taps = 0;
            const tapping = setInterval(() => {
                replaceQuery(`difficulty=${++taps}`);
                if (taps === 900) clearInterval(tapping);
            }, 50);
        }"""
    )
    page.clock.run_for("00:50")
    changes = page.evaluate("changes")
    assert max(sum(start <= at < start + 30_000 for at in changes) for start in changes) <= 60
    assert form.page.evaluate("location.search") == "?difficulty=900"


def test_a_character_replaces_all_of_the_last_one_in_their_part(page):
    blocks = (
        "Ula\nDEXTERITY 3D\nLightsaber 5D\nSTRENGTH 2D\nForce Skills: Control 3D, sense 3D\n"
        "Equipment: Lightsaber\n\nVin\nDEXTERITY 2D\nSTRENGTH 4D"
    )
    page.goto(f"saved/#d6-characters?{urlencode({'block': blocks})}")
    panel = PanelDriver(page, "d6-characters").press("Save Ula")
    expect(panel.press("Save Vin").status).to_contain_text("Vin")
    follow_link(page, "../calculators/d6-attack/")
    form = Widget(page, "d6-attack")
    form.root.get_by_role("group", name="Ula").locator('[data-part="target:power"]').click()
    expect(form.control("defence")).to_have_value("normal")
    form.root.get_by_role("group", name="Vin").locator('[data-part="target"]').click()
    expect(form.control("defence")).to_have_value("none")
    assert form.figures() == exactly(calculate("d6-attack", {"resistance": "4D"}).figures)
