"""Drives a panel in the browser as a reader would."""

import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.pages import BUSY, sender

WHOLE = "It has been read back, and is whole."
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class PanelDriver:
    def __init__(self, page, id, root=None):
        self.page = page
        self.root = page.locator(root or f'[data-panel="{id}"]')
        self.status = self.root.locator(".panel__status [role=status]")
        self.notices = self.root.locator(".panel__notices")

    def reaches(self, state):
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self

    def send(self, event):
        sender(self.root, event).click()
        return self

    def spot(self, name):
        """Where on the screen a button's middle is, once it is in view."""
        button = self.button(name) if isinstance(name, str) else name
        button.evaluate("button => button.scrollIntoView({block: 'center', behavior: 'instant'})")
        box = button.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, spot, after=1.0):
        """A tap that the page is told came `after` seconds from the last, however slow the test."""
        self._touched = getattr(self, "_touched", time.time()) + after
        session = self.page.context.new_cdp_session(self.page)
        for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._touched}
            session.send("Input.dispatchTouchEvent", touch)
        session.detach()
        return self

    def double_tap(self, name, said):
        """The second tap lands once the first has been redrawn, and has `said` so."""
        expect(self.page.locator(BUSY)).to_have_count(0)  # Or a panel above may yet move it.
        self.page.evaluate(_TWO_FRAMES)
        spot = self.spot(name)
        expect(self.touch(spot).status).to_contain_text(said)
        expect(self.touch(spot, after=0.2).status).to_contain_text("only the first tap counted.")
        expect(self.status).to_contain_text(said)
        return self

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    def download(self, name):
        """The bytes of the file that a button gives."""
        with self.page.expect_download() as offered:
            self.press(name)
        return offered.value.path().read_bytes()


class Backup(PanelDriver):
    def __init__(self, page):
        if "/saved/" not in page.url:
            page.goto("saved/")
        super().__init__(page, "backup", root="[data-widget=backup]")
        self.reaches("live")

    def choose(self, text, name="mine.json", kind="application/json"):
        file = {"name": name, "mimeType": kind, "buffer": text.encode()}
        self.field("Restore from a file").set_input_files(file)
        return self

    def restore(self, *file):
        expect(self.choose(*file).send("restore").status).to_have_text("Restored.")
        return self.reaches("live")


def save_a_ship(ships, name):
    ships.field("Or start from a ready-made ship").select_option("TIE Ace")
    ships.field("Name").first.fill(name)
    expect(ships.send("save").status).to_have_text(f"Added {name}.")


def store(page, server, texts):
    """From a page that starts no engine."""
    page.goto("d6/")
    keys = {f"base-odds:{urlsplit(server.url).path}:{name}": texts[name] for name in texts}
    page.evaluate("keys => Object.assign(localStorage, keys)", keys)


def stored_texts(page):
    return page.evaluate("({...localStorage})")
