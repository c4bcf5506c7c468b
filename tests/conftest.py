import shutil

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from build_scripts.engine import runtime
from build_scripts.output import build_site
from build_scripts.server import SiteServer
from rules_core.tables import yaml_files
from tests.support.chromium import launch
from tests.support.pages import PATIENCE_MS, PHONE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def table_copy(tmp_path):
    """A copy of tables/ that a test may change."""
    return shutil.copytree(yaml_files.OUR_FOLDER, tmp_path / "tables")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("built") / "site"
    build_site(out)
    return out


@pytest.fixture(scope="session")
def server(site):
    """Under a sub-path, so that every browser test also shows that one works."""
    with SiteServer(site, base="/any/sub/path/") as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_context(browser):
    """Makes phones. The test fails on a script error, a policy violation or a foreign request."""
    contexts, faults = [], []

    def make(server, **options):
        defaults = {"base_url": server.url, "viewport": PHONE, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        local = ("http://127.0.0.1:", "data:", "blob:")
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_context, server):
    return new_context(server).new_page()


@pytest.fixture
def empty_cache(tmp_path):
    """The environment for a build with nothing cached but the download of Pyodide."""
    shutil.copytree(runtime.folder(), tmp_path / "cache" / runtime.folder().name)
    return {"BASE_ODDS_CACHE": str(tmp_path / "cache")}
