"""Lighthouse's mobile scores."""

import json
import os
import subprocess

from tests.benchmarks.measuring import against, print_table
from tests.support.chromium import QUIET, on_path

VERSION = "12.2.3"
CATEGORIES = ["performance", "accessibility", "best-practices", "seo"]
RUNS = 3


def report(browser, url):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags = " ".join(["--headless", *QUIET, *as_root])
    command = ["npx", "--yes", f"lighthouse@{VERSION}", url, f"--chrome-flags={flags}"]
    command += ["--output=json", "--quiet", "--no-enable-error-reporting"]
    environment = os.environ | {"CHROME_PATH": on_path() or browser.browser_type.executable_path}
    return json.loads(subprocess.check_output(command, env=environment))


def run(browser, server):
    rows = []
    for address in ("d6/reactions/", "calculators/d6-damage/"):
        reports = [report(browser, server.url + address)["categories"] for _ in range(RUNS)]
        scores = [
            sorted(round(each[name]["score"] * 100) for each in reports)[RUNS // 2]
            for name in CATEGORIES
        ]
        rows.append([f"`{address}`", *scores, against(95, min(scores) >= 95)])
    print_table("Lighthouse", ["Page", *CATEGORIES, "Target"], rows)
