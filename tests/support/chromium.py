"""Finds Chromium for the tests. Run as a script, it installs one if there is none."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.installers import apt_install, can_use_apt

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


# A test's page lives for seconds, so it never repays optimised WebAssembly or a software GPU.
_LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering",
]
_SHELL = "chromium-headless-shell"


def on_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def executable(playwright):
    return on_path() or playwright.chromium.executable_path


def launch(playwright, *arguments):
    """The whole browser, as readers have it."""
    return playwright.chromium.launch(
        executable_path=executable(playwright), args=[*QUIET, *arguments]
    )


def launch_lean(playwright):
    """The same engine at half the work, without its windows where that build is installed."""
    return playwright.chromium.launch(
        executable_path=shutil.which(_SHELL) or executable(playwright), args=[*QUIET, *_LEAN]
    )


def install():
    with sync_playwright() as playwright:
        if Path(executable(playwright)).exists():
            return
    if can_use_apt():
        apt_install("chromium", _SHELL)
    elif subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("The tests need Chromium. Install it with: sudo apt-get install chromium")


if __name__ == "__main__":
    install()
