import pytest

from tests.support.searching import Finder


@pytest.fixture(scope="session")
def finder(site, tmp_path_factory):
    return Finder(site, tmp_path_factory.mktemp("finder"))
