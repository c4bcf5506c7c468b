"""Browser contexts for tests: fresh ones, and one page that is kept warm between tests."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.pages import PATIENCE_MS, PHONE, follow_link
from tests.support.seeding import SEEDED_DICE

# A browser that has promised to keep the site's storage makes no daily backup.
_PERSISTENT = "if (window.StorageManager) StorageManager.prototype.persisted = async () => true"
# The router spaces out its changes of address, and a test that makes hundreds would mostly wait.
_UNHURRIED = """{
    const [now, replace] = [performance.now.bind(performance), history.replaceState.bind(history)];
    let skipped = 0;
    performance.now = () => now() + skipped;
    history.replaceState = (...given) => void (replace(...given), (skipped += 1000));
}"""
_LOCAL = ("http://127.0.0.1:", "data:", "blob:")


def watched_context(browser, server, faults, **options):
    """It adds each script error, policy violation and foreign request to `faults`."""
    defaults = {"base_url": server.url, "viewport": PHONE, "service_workers": "block"}
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(SEEDED_DICE)
    context.add_init_script(_PERSISTENT)
    context.on("weberror", lambda event: faults.append(event.error))
    context.on("request", lambda sent: sent.url.startswith(_LOCAL) or faults.append(sent.url))
    context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
    return context


class WarmPage:
    """Starting the engine is most of a test's time, so this page's `goto` follows a link."""

    def __init__(self, browser, server):
        self.faults, self._root = [], server.url
        permissions = ["clipboard-read", "clipboard-write"]
        context = watched_context(browser, server, self.faults, permissions=permissions)
        context.add_init_script(_UNHURRIED)
        self._page = context.new_page()
        self._page.goto("")
        self._page.goto = self._goto

    def _arrive_at(self, url):
        if self._page.evaluate("location.href") != url:
            self._page.evaluate("document.querySelector('.page').classList.add('left')")
            follow_link(self._page, url)
            expect(self._page.locator(".page.left")).to_have_count(0)

    def _goto(self, address):
        self._arrive_at(f"{self._root}calculators/")
        self._arrive_at(urljoin(self._root, address))

    def emptied(self):
        self._arrive_at(f"{self._root}calculators/")
        self._page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
        self.faults.clear()
        return self._page
