import pytest

from tests.support.hosts import Host, base_odds, copy_project


@pytest.fixture
def host(site):
    """A server of this test's own, at the root."""
    with Host(site) as running:
        yield running


@pytest.fixture(scope="session")
def changed_project(built_once):
    """A copy in which a margin of 4 only stuns, built into its `site`."""

    def make(project):
        chart = copy_project(project) / "tables/d6/damage-chart.yaml"
        text = chart.read_text("utf-8")
        chart.write_text(text.replace(": 1-3", ": 1-4").replace(": 4-8", ": 5-8"), "utf-8")
        base_odds(project, "build", "--out", "site")

    return built_once("changed", make)
