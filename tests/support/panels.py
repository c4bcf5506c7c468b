"""Drives a panel in the browser as a reader would."""

from playwright.sync_api import expect

from tests.support import pages  # noqa: F401  (it sets how long `expect` waits)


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

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    def download(self, name):
        """The bytes of the file that a button gives."""
        with self.page.expect_download() as offered:
            self.press(name)
        return offered.value.path().read_bytes()


def stored_texts(page):
    return page.evaluate("({...localStorage})")
