"""Finds the programs that these tests need. Run as a script, it installs those that are missing."""

import shutil
from pathlib import Path

from tests.support.installers import apt_install, conda_install, conda_prefix
from tests.support.pythons import pyodides_python


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver():
    return shutil.which("geckodriver") or shutil.which(
        conda_prefix("geckodriver") / "bin/geckodriver"
    )


def mini_browser():
    places = ("lib/*/webkit2gtk-4.1/MiniBrowser", "libexec/webkit2gtk-4.1/MiniBrowser")
    return next((str(file) for place in places for file in Path("/usr").glob(place)), None)


def install():
    found = {
        "firefox-esr": firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver") and mini_browser(),
        "xvfb": shutil.which("xvfb-run"),
        "xauth": shutil.which("xauth"),
        "dbus-x11": shutil.which("dbus-run-session"),
        "git": shutil.which("git"),
    }
    if missing := [package for package, program in found.items() if not program]:
        apt_install(*missing)
    if not geckodriver():
        conda_install("geckodriver")
    pyodides_python()


if __name__ == "__main__":
    install()
