"""Uses the site's search."""

from playwright.sync_api import expect


def search_for(page, query):
    """The first three groups of results, each as the addresses that show without unfolding it."""
    box = page.get_by_role("textbox", name="Search")
    if not box.is_visible():
        page.get_by_role("button", name="Open the search").click()
    count = page.locator(".md-search-result__meta")
    box.fill("")
    expect(count).to_have_text("Type to start searching")
    box.fill(query)
    expect(count).to_contain_text("matching")
    return page.locator(".md-search-result__item").evaluate_all(
        """groups => groups.slice(0, 3).map(group => [...group.querySelectorAll(":scope > a")]
            .map(link => link.href.slice(window.__md_scope.href.length)))"""
    )
