"""The words that players use, each with its right result among the first three groups."""

from playwright.sync_api import expect

from tests.support.searching import search_for

QUERIES = {
    "headshot": "#hit-locations-head",
    "KO": "#knockout",
    "full dodge": "d6/reactions/#full-reaction",
    "armor": "#armour-stormtrooper",
    "wild die": "d6/dice/#wild-die",
    "death roll": "d6/damage/#death-roll",
    "character points": "d6/dice/#character-points",
    "MAP": "d6/dice/#multiple-actions",
    "heavy blaster pistol": "#ranged-weapons-heavy-blaster-pistol",
    "vibroaxe": "#melee-weapons-vibro-ax",
    "brawling parry": "#reactions-brawling-parry",
    "nerve punch": "#techniques-nerve-punch",
    "called shot": "#called-shot",
    "quickdraw": "quick-draw/",
    "dual wield": "#multiple-weapons",
    "should I dodge": "calculators/d6-reaction/",
    "will I make it": "calculators/d6-roll/",
    "dice roller": "calculators/d6-roll/",
    "xwing": "x-wing",
    "tie interceptor": "tie-interceptor",
    "barrel roll": "#barrel-roll",
    "flight suit": "#flight-suit",
    "crit": "critical-hit",
    "dogfight": "calculators/dogfight/",
    "sneak": "spotting/",
    "tightrope": "tightrope",
    "grappling hook": "grappling-hook",
    "cheat sheet": "/screen/",
    "initiative": "d6/coverage/#initiative",
    "healing": "d6/coverage/#healing",
    "scale": "d6/coverage/#scale",
    "grenades": "d6/coverage/#grenades",
    "chases": "d6/coverage/#chases",
    "the Force": "d6/coverage/#the-force",
    "spending Advantage": "snap-roll/coverage/#spending-advantage",
}


def test_each_query_finds_its_answer(page):
    page.goto("")
    found = {query: search_for(page, query) for query in QUERIES}
    missed = [
        f"{query}: {groups}"
        for query, groups in found.items()
        if not any(QUERIES[query] in address for group in groups for address in group)
    ]
    assert not missed, "\n".join(missed)


def test_a_result_names_its_game_and_goes_to_its_row(page):
    page.goto("")
    search_for(page, "nerve punch")
    result = page.locator(".md-search-result__item").first
    expect(result.get_by_role("heading", level=1)).to_contain_text("D6")
    result.get_by_role("heading", name="Nerve Punch").click()
    expect(page.locator("tr.is-target")).to_contain_text("Nerve Punch")
    expect(page.locator("tr.is-target")).to_be_in_viewport()
    expect(page.get_by_role("textbox", name="Search")).to_be_hidden()


def test_a_topic_that_we_do_not_cover_says_so(page):
    page.goto("")
    search_for(page, "grenades")
    expect(page.locator(".md-search-result__item").first).to_contain_text("Not covered")
