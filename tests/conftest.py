import fcntl
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from build_scripts.engine import runtime
from build_scripts.output import build_site
from build_scripts.server import SiteServer
from build_scripts.site.qr_library import LEAN_QR
from build_scripts.site.search.library import MINISEARCH
from rules_core.encounters import simulation
from rules_core.tables.files import OUR_FOLDER
from tests.support.chromium import launch_lean
from tests.support.contexts import WarmPage, watched_context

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
    return shutil.copytree(OUR_FOLDER, tmp_path / "tables")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"built_once", "browser"} & set(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Gives a named folder that `make` has filled, once for all of a run's workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def folder(name, make):
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (shared / name).exists():
                scratch = tmp_path_factory.mktemp(name)
                make(scratch)
                scratch.rename(shared / name)
        return shared / name

    return folder


@pytest.fixture(scope="session")
def site(built_once):
    return built_once("built", lambda folder: build_site(folder / "site")) / "site"


@pytest.fixture(scope="session")
def server(site):
    """Under a sub-path, so that every browser test also shows that one works."""
    with SiteServer(site, base="/any/sub/path/") as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_lean(playwright)


@pytest.fixture
def new_context(browser):
    """Makes phones. The test fails on a script error, a policy violation or a foreign request."""
    contexts, faults = [], []

    def make(server, **options):
        contexts.append(watched_context(browser, server, faults, **options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def _warm(browser, server):
    return WarmPage(browser, server)


@pytest.fixture
def warm_page(_warm):
    """A page whose engine is already running, for a test that never reloads or uses a panel."""
    yield _warm.emptied()
    assert not _warm.faults


@pytest.fixture
def page(new_context, server):
    return new_context(server).new_page()


@pytest.fixture
def empty_cache(tmp_path):
    """The environment for a build with nothing cached but the downloads from npm."""
    for folder in (runtime.folder(), MINISEARCH.folder(), LEAN_QR.folder()):
        shutil.copytree(folder, tmp_path / "cache" / folder.name)
    return {"BASE_ODDS_CACHE": str(tmp_path / "cache")}


@pytest.fixture
def few_fights(monkeypatch):
    """For tests that put many questions to an encounter, and don't look at its odds."""
    for size, name in enumerate(("FIRST", "ROUGH", "MIDDLE", "FULL"), 1):
        monkeypatch.setattr(simulation, f"{name}_SIZE", size)
