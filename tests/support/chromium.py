"""Finds Chromium for the tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def on_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def executable(playwright):
    return on_path() or playwright.chromium.executable_path


def launch(playwright, *arguments):
    return playwright.chromium.launch(
        executable_path=executable(playwright), args=[*QUIET, *arguments]
    )


def install():
    with sync_playwright() as playwright:
        if Path(executable(playwright)).exists():
            return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        commands = [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    for command in commands:
        if subprocess.run(command, check=False).returncode:
            sys.exit("The tests need Chromium. Install it with: sudo apt-get install chromium")


if __name__ == "__main__":
    install()
