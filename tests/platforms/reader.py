"""Uses the site through WebDriver, as a reader would."""

import time

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.platforms.browsers import PATIENCE_S
from tests.support.pages import BUSY
from tests.support.seeding import SEEDED_DICE

# A panel takes a quicker tap for the second half of a double one.
_BETWEEN_TAPS_S = 0.7
# WebKit refuses more than a hundred changes to the history in ten seconds.
_BETWEEN_LINKS_S = 0.6
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
_NAMED = """const [selector, name] = arguments;
    const nameOf = (each) =>
        each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent;
    return [...document.querySelectorAll(selector)].find((each) =>
        each.getClientRects().length && getComputedStyle(each).visibility === "visible"
            && !each.matches(":disabled") && nameOf(each).trim().startsWith(name)) ?? null;"""
_FOLLOW_LINK = """const link = Object.assign(document.createElement("a"), { href: arguments[0] });
    if (link.pathname !== location.pathname) document.querySelector(".page").classList.add("left");
    document.body.append(link);
    link.click();
    link.remove();"""


class Reader:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root
        self.run = driver.execute_script

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.05, _NOT_YET)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"Waited for {what}. The page says: {self.text('body')}") from None

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def sees(self, selector, text):
        self.until(lambda: text in self.text(selector), f"“{text}” in {selector}")

    def settle(self):
        busy = f"{BUSY}, .page.left, [data-state=loading]"
        self.until(
            lambda: self.run("return !document.querySelector(arguments[0])", busy), "answers"
        )

    def load(self, address):
        self.driver.get(self.root + address)
        self.run(SEEDED_DICE)
        self.settle()

    def follow_link(self, address):
        time.sleep(_BETWEEN_LINKS_S)
        self.run(_FOLLOW_LINK, self.root + address)
        self.settle()

    def shown(self, selector, name):
        """The first control in view whose name starts so, if there is one."""
        return self.run(_NAMED, selector, name)

    def field(self, name):
        return self.until(lambda: self.shown("input, select", name), f"the field “{name}”")

    def tap(self, name, selector="main button"):
        def tapped():
            if control := self.shown(selector, name):
                self.run("arguments[0].scrollIntoView({ block: 'center' })", control)
                control.click()
            return control

        time.sleep(_BETWEEN_TAPS_S)
        self.until(tapped, f"“{name}”")
        self.settle()

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def figures(self):
        self.find("[data-calculator][data-state=live]")
        pairs = self.run(
            """return [...document.querySelectorAll("[data-figure]")]
                .map(({ dataset }) => [dataset.figure, dataset.value])"""
        )
        return {name: float(value) for name, value in pairs}

    def search(self, query):
        """The first result."""
        if not self.shown("input", "Search"):
            self.tap("Open the search", "button")
        self.field("Search").send_keys(query)
        return self.find("[data-search-results] a[href]")
