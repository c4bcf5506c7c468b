import pytest

from build_scripts import edition
from build_scripts.site import counterparts
from build_scripts.site.page import Page
from rules_core.errors import TableError
from rules_core.tables import library


def test_the_same_craft_is_linked_both_ways():
    page = Page("index.md", "", "")
    assert 'href="snap-roll/vehicles/t-47/"' in counterparts.counterparts(
        page, "d6/craft", "snowspeeder"
    )
    assert 'href="d6/craft/#block-snowspeeder"' in counterparts.counterparts(
        page, "snap-roll/vehicles", "t-47"
    )
    assert counterparts.counterparts(page, "d6/craft", "stap") == ""


def test_an_id_that_leads_nowhere_stops_the_build(tmp_path):
    (tmp_path / "counterparts.yaml").write_text(
        "rows:\n  - {id: x, name: X, ids: {d6/craft: ex-wing}}"
    )
    with library.using(edition.with_overlay(tmp_path)), pytest.raises(TableError, match="ex-wing"):
        counterparts.check()
