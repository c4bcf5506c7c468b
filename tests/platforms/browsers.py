"""Starts Firefox or WebKit, each with empty storage, for the length of a `with` block."""

import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait

from tests.platforms import programs

# These browsers start Python several times slower than our lean Chromium.
PATIENCE_S = 120


@contextmanager
def _session(command, options):
    """The driver has a process group of its own, so that nothing that it starts outlives it."""
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        own = {"HOME": home, "TMPDIR": home, "NO_AT_BRIDGE": "1"}
        # A test's page lives for seconds, so it never repays WebKit's optimiser or a software GPU.
        own |= {"JSC_useOMGJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with subprocess.Popen(
            [*command, f"--port={port}"], env=os.environ | own, start_new_session=True
        ) as service:
            try:
                wait = WebDriverWait(port, PATIENCE_S, poll_frequency=0.1)
                wait.until(
                    lambda port: is_connectable(port, "127.0.0.1"), f"no answer from {command}"
                )
                address = f"http://127.0.0.1:{port}"
                config = ClientConfig(address, timeout=2 * PATIENCE_S)
                with webdriver.Remote(address, options=options, client_config=config) as driver:
                    driver.file_detector = UselessFileDetector()  # Files are not sent anywhere.
                    yield driver
            finally:
                os.killpg(service.pid, signal.SIGTERM)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.firefox()
    for argument in ("-headless", "--width=500", "--height=900"):
        options.add_argument(argument)
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    # Its own idea of being online would follow the machine's network, and not our server.
    options.set_preference("network.manage-offline-status", False)
    # Nobody is there to answer when the page asks for lasting storage.
    options.set_preference("permissions.default.persistent-storage", 1)
    return _session([programs.geckodriver()], options)


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = programs.mini_browser()
    for argument in ("--automation", "--geometry=500x900"):
        options.add_argument(argument)
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "dbus-run-session", "--"]
    return _session([*screen, "WebKitWebDriver"], options)
