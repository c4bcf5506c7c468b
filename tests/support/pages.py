"""Drives a calculator in the browser as a reader would."""

from urllib.parse import urlencode

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}
TOUCH = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000
BUSY = ":is([data-calculator], [data-panel]):is([data-state=prerendered], [data-state=loading])"

expect.set_options(timeout=PATIENCE_MS)


def sender(root, id):
    """The one button in sight for an event or an action, whatever its words."""
    own = f'button:is([data-event="{id}"], [data-action="{id}"])'
    return root.locator(f'{own}, form[data-event="{id}"] [type=submit]').filter(visible=True)


class Widget:
    def __init__(self, page, id):
        self.page = page
        self.id = id
        self.root = page.locator(f'[data-calculator="{id}"]')
        self.verdict = self.root.locator(".verdict")

    @classmethod
    def open(cls, page, id, inputs=None):
        query = f"?{urlencode(inputs)}" if inputs else ""
        page.goto(f"calculators/{id}/{query}")
        return cls(page, id).mounted()

    def mounted(self):
        """Its script loads after the page, and no button works before that."""
        expect(self.root).not_to_have_attribute("data-state", "prerendered")
        return self

    def reaches(self, state):
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def control(self, key):
        return self.mounted().root.locator(f'[name="{key}"]')

    def note(self, key):
        return self.root.locator(f'[data-key="{key}"] > .field__note')

    def press(self, name):
        self.mounted().root.get_by_role("button", name=name, exact=True).click()

    def send(self, action):
        sender(self.mounted().root, action).click()

    def address(self):
        """Once it shows the form. `page.url` lags behind the page, and the page behind an edit."""
        self.reaches("live")
        self.page.wait_for_function(
            """async (root) => {
                const from = document.querySelector("script[src$='main.js']").src;
                const { queryOf } = await import(new URL("form/query.js", from));
                const wanted = `?${queryOf(root.querySelector("form"))}`;
                while (!location.href.endsWith(wanted)) await new Promise(requestAnimationFrame);
                return true;
            }""",
            arg=self.root.element_handle(),
        )
        return self.page.evaluate("location.href")

    def copied_link(self):
        return copied_by(self.mounted().root.locator("[data-hand=copy]"))

    def figures(self):
        """Once the answer is live."""
        self.reaches("live")
        pairs = self.root.locator("[data-figure]").evaluate_all(
            "all => all.map(each => [each.dataset.figure, Number(each.dataset.value)])"
        )
        assert len(pairs) == len(dict(pairs)), "a figure stands twice"
        return dict(pairs)


def copied_by(button):
    """The clipboard is written after the tap, and holds the last copy until then."""
    page = button.page
    page.evaluate("navigator.clipboard.writeText('')")
    button.click()
    return page.evaluate(
        """async () => {
            for (;;) {
                const text = await navigator.clipboard.readText();
                if (text) return text;
                await new Promise(requestAnimationFrame);
            }
        }"""
    )


def follow_link(page, address):
    """Clicks a link to an address from the page's base, as if the page had one."""
    page.evaluate(
        """address => {
            const link = Object.assign(document.createElement("a"), { href: address });
            document.body.append(link);
            link.click();
            link.remove();
        }""",
        address,
    )
