"""Uses the site's search: in a browser, or its ranking alone under Node."""

import json
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from build_scripts.npm import node
from build_scripts.site.search.index import FILE


def search_for(page, query):
    """The first three groups of results, each as the addresses that show without unfolding it."""
    box = page.get_by_role("textbox", name="Search", exact=True)
    if not box.is_visible():
        page.get_by_role("button", name="Open the search").click()
    box.fill(query)
    expect(page.locator("[data-search-results]")).to_have_attribute("aria-busy", "false")
    return page.locator(".search__group").evaluate_all(
        """groups => groups.slice(0, 3).map(group => [...group.querySelectorAll("a")]
            .map(link => link.href.slice(window.__md_scope.href.length)))"""
    )


class Finder:
    """A built site's own scripts and index, with no browser."""

    def __init__(self, site, scratch):
        self._index = site / FILE
        self._scripts = shutil.copytree(next(site.glob("assets/*/js/search")), scratch / "search")
        (scratch / "package.json").write_text('{"type": "module"}')
        self.entries = json.loads(self._index.read_bytes())["entries"]

    def all(self, queries, **reader):
        """What each query finds. `reader` may give their `game` and their `rulings`."""
        command = [node(), Path(__file__).with_name("finder.js"), self._scripts, self._index]
        asked = json.dumps([{"query": query, **reader} for query in queries])
        answered = subprocess.run(command, input=asked.encode(), stdout=subprocess.PIPE, check=True)
        return dict(zip(queries, json.loads(answered.stdout), strict=True))

    def one(self, query, **reader):
        return self.all([query], **reader)[query]


def listed(found):
    """Every result, from the top."""
    return [entry for group in found["groups"] for entry in group["entries"]]
