"""Photographs pages of a built site, to be looked at.

python -m tests.support.screenshot SITE OUT_FOLDER [--width 390] [--dark] ADDRESS...
"""

import argparse
import re
from pathlib import Path

from playwright.sync_api import sync_playwright

from build_scripts.server import SiteServer
from tests.support.chromium import launch
from tests.support.pages import BUSY, PHONE


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("site", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("addresses", nargs="+")
    parser.add_argument("--width", type=int, default=PHONE["width"])
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    scheme = "dark" if options.dark else "light"
    with SiteServer(options.site) as server, sync_playwright() as playwright:
        viewport = PHONE | {"width": options.width}
        page = launch(playwright).new_page(viewport=viewport, color_scheme=scheme)
        page.on("pageerror", print)
        for address in options.addresses:
            page.goto(server.url + address.lstrip("/"))
            page.locator(BUSY).first.wait_for(state="detached")
            for failed in page.locator("[data-state=error] [role=status]").all_inner_texts():
                print(f"{address}: {failed}")
            name = re.sub(r"\W+", "-", address).strip("-")[:60] or "home"
            file = options.out / f"{name}-{options.width}-{scheme}.png"
            page.screenshot(path=file, full_page=True)
            print(file)


if __name__ == "__main__":
    main()
