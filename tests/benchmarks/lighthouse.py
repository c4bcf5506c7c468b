"""Lighthouse's mobile scores, in a browser that has a fight in progress."""

import json
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks import coming_back
from tests.benchmarks.measuring import against, print_table
from tests.support.chromium import QUIET, on_path
from tests.support.pages import PHONE

VERSION = "12.2.3"
CATEGORIES = ["performance", "accessibility", "best-practices", "seo"]
PAGES = {
    "The home page": "",
    "A rule, `d6/reactions/`": "d6/reactions/",
    "A calculator, `d6-damage`": "calculators/d6-damage/",
    "A D6 fight of ten": "d6/fight/",
}
RUNS = 3


@contextmanager
def browser_in_a_fight(browser, server):
    """Its debugging port. Lighthouse empties the caches before each run, but not local storage."""
    chromium = browser.browser_type
    with tempfile.TemporaryDirectory() as profile:
        context = chromium.launch_persistent_context(
            profile,
            executable_path=on_path() or chromium.executable_path,
            args=[*QUIET, "--remote-debugging-port=0"],
            base_url=server.url,
            viewport=PHONE,
        )
        coming_back.first_visit(context, server)
        yield (Path(profile) / "DevToolsActivePort").read_text().split()[0]
        context.close()


def report(port, url):
    command = ["npx", "--yes", f"lighthouse@{VERSION}", url, f"--port={port}"]
    command += ["--output=json", "--quiet", "--no-enable-error-reporting"]
    return json.loads(subprocess.check_output(command))


def run(browser, server):
    rows = []
    with browser_in_a_fight(browser, server) as port:
        for page, address in PAGES.items():
            reports = [report(port, server.url + address)["categories"] for _ in range(RUNS)]
            scores = [
                sorted(round(each[name]["score"] * 100) for each in reports)[RUNS // 2]
                for name in CATEGORIES
            ]
            rows.append([page, *scores, against(95, min(scores) >= 95)])
    print_table("Lighthouse", ["Page", *CATEGORIES, "Target"], rows)
