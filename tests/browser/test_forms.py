"""Typing, tapping and sharing."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.cases import exactly
from tests.support.pages import Widget

MARKUP = '<img src=x onerror="window.ran=1">'


def query_of(url):
    return {key: value for key, (value,) in parse_qs(urlsplit(url).query).items()}


def test_a_player_reads_about_dodging_and_gets_exact_odds(warm_page):
    warm_page.goto("")
    warm_page.get_by_role("main").get_by_role("link", name="Star Wars D6").click()
    warm_page.get_by_role("main").get_by_role("link", name="Dodging and parrying").click()
    widget = Widget(warm_page, "d6-reaction")
    widget.control("skill").fill("")
    widget.control("skill").press_sequentially("4D+2")
    widget.root.get_by_text("Your table's rulings").click()
    widget.control("wild").select_option("off")
    assert widget.figures()["full.any_hit"] == exactly(0.076834380239)
    expect(widget.verdict).to_contain_text("is >99.9%. A full dodge cuts it to 7.7%")
    assert warm_page.evaluate("location.href").endswith("/d6/reactions/")


def test_attackers_are_rows_and_the_address_follows_them(warm_page):
    widget = Widget.open(warm_page, "d6-reaction", {"attacks": "4D@6, 5D+1@easy@Unarmed"}).reaches(
        "live"
    )
    rows = widget.root.locator(".row")
    expect(rows.nth(1).get_by_label("Kind of attack")).to_have_value("unarmed")
    widget.press("Add attacker")
    rows.nth(2).get_by_role("button", name="Raise Attack dice").click()
    rows.nth(0).get_by_role("button", name="Remove this attacker").click()
    warm_page.wait_for_url(
        lambda url: query_of(url)["attacks"] == "5D+1@easy@unarmed,6D+1@easy@unarmed"
    )

    rows.nth(0).get_by_role("textbox", name="Attack dice").fill("4")
    expect(widget.note("attacks")).to_contain_text("For attacker 1, that is a total already rolled")
    rows.nth(1).get_by_role("textbox", name="Difficulty").fill("hard")
    widget.reaches("error")
    expect(rows.nth(1).locator(".field__note--error")).to_contain_text("Attacker 2: “hard”")


def test_buttons_do_without_the_keyboard(warm_page):
    widget = Widget.open(warm_page, "d6-roll", {"dice": "4D 2", "difficulty": "Moderate"}).reaches(
        "live"
    )
    dice = widget.control("dice")
    for button, text in [
        ("Raise Your dice", "5D+2"),
        ("+pip: Your dice", "5D"),
        ("+pip: Your dice", "5D+1"),
        ("Lower Your dice", "4D+1"),
    ]:
        widget.press(button)
        expect(dice).to_have_value(text)
    widget.press("Raise Difficulty, or their dice")
    widget.press("Rolled: Your dice is a total")
    expect(widget.note("dice")).to_have_text("Type the total that was rolled.")
    warm_page.keyboard.type("16")
    warm_page.keyboard.press("ArrowUp")
    expect(widget.verdict).to_have_text("A total of 17 against difficulty 14 succeeds by 3.")
    expect(widget.note("dice")).to_contain_text("already rolled")
    widget.press("Rolled: Your dice is a total")
    expect(dice).to_have_value("4D+1")


def test_a_blank_difficulty_steps_from_the_one_in_use(warm_page):
    widget = Widget.open(warm_page, "d6-attack", {"weapon": "blaster-rifle", "distance": "50"})
    widget.reaches("live").press("Raise Difficulty")
    expect(widget.control("difficulty")).to_have_value("14")


def test_nothing_of_a_weapon_lingers_once_it_is_put_down(warm_page):
    widget = Widget.open(warm_page, "d6-damage", {"weapon": "knife"}).reaches("live")
    expect(widget.control("maximum")).to_have_value("6D")
    widget.control("weapon").select_option("")
    expect(widget.control("maximum")).to_have_value("")


def test_bad_input_is_explained_kept_and_only_ever_text(warm_page):
    widget = Widget.open(warm_page, "d6-roll").reaches("live")
    verdict = widget.verdict.inner_text()
    widget.control("dice").fill(MARKUP)
    widget.reaches("error")
    expect(widget.note("dice")).to_have_text(f"“{MARKUP}” is not a D6 die code. Try 4D+2.")
    expect(widget.control("dice")).to_have_value(MARKUP)
    expect(widget.verdict).to_have_text(verdict)
    expect(widget.root).to_have_attribute("data-stale", "")
    expect(widget.root).to_contain_text("This answer is out of date")

    for key in ("wild", "stun", MARKUP):
        widget = Widget.open(warm_page, "d6-damage", {key: MARKUP}).reaches("error")
        expect(widget.root.locator(".calculator__status")).to_contain_text(MARKUP)
        assert widget.root.locator("img, [data-figure]").count() == 0
    widget.control("damage").fill("4D")
    widget.reaches("live")


def test_a_copied_link_gives_everyone_the_same_answer(new_context, server):
    sender = new_context(server, permissions=["clipboard-read", "clipboard-write"]).new_page()
    sender.goto("d6/damage/")
    widget = Widget(sender, "d6-damage").reaches("live")
    widget.control("weapon").select_option("vibro-ax")
    expect(widget.control("damage")).to_have_value("STR+2D")
    figures = widget.figures()
    link = widget.copied_link()
    assert query_of(link)["wild"] == "add"

    receiver = new_context(server).new_page()
    other = Widget.open(receiver, "d6-roll").reaches("live")
    other.root.get_by_text("Your table's rulings").click()
    other.control("wild").select_option("drop")
    receiver.goto(f"{link}&fbclid=1&h=word")
    assert Widget(receiver, "d6-damage").figures() == figures


def test_a_ruling_is_set_once_but_an_address_with_inputs_ignores_it(warm_page):
    widget = Widget.open(warm_page, "d6-damage").reaches("live")
    widget.root.get_by_text("Your table's rulings").click()
    widget.control("wild").select_option("off")

    warm_page.goto("d6/dice/")
    assert Widget(warm_page, "d6-roll").figures()["mean"] == exactly(16)
    widget = Widget.open(warm_page, "d6-roll", {"dice": "1D"})
    assert widget.figures()["mean"] == exactly(4.2)
    widget.send("reset")
    assert widget.figures()["mean"] == exactly(16)
    warm_page.wait_for_url(lambda url: "?" not in url)


def test_it_works_with_storage_blocked(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });"""
    )
    widget = Widget.open(page, "d6-roll").reaches("live")
    widget.root.get_by_text("Your table's rulings").click()
    widget.control("wild").select_option("off")
    assert widget.figures()["mean"] == exactly(16)


def test_a_button_leaves_a_refused_code_as_it_was_typed(warm_page):
    widget = Widget.open(warm_page, "d6-roll").reaches("live")
    for text in ("2d20", "4D2", "1d66"):
        widget.control("dice").fill(text)
        widget.press("Raise Your dice")
        widget.press("+pip: Your dice")
        expect(widget.reaches("error").control("dice")).to_have_value(text)
