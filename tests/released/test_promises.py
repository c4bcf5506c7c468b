"""What is released may grow, and never shrinks. The record is in the text files beside this."""

import re

import pytest

from rules_core.panels import catalogue as panels
from tests.released import facts

ADD_THEM = "These are new. Record them with: python -m tests.released"


def assert_kept_and_recorded(name, present):
    recorded, present = facts.recorded(name), set(present)
    assert not sorted(recorded - present), "These are released, and must keep working."
    assert not sorted(present - recorded), ADD_THEM


def test_calculators_keep_their_inputs_defaults_and_figures():
    assert_kept_and_recorded("calculators", facts.calculators())


def test_tables_keep_their_keys_and_rows():
    assert_kept_and_recorded("tables", facts.tables())


def test_pages_keep_their_addresses_and_anchors(site):
    assert_kept_and_recorded("addresses", facts.addresses(site))


def test_every_released_document_is_still_read_and_keeps_its_panel():
    documents, present = panels.documents(), set(facts.stored())
    for line in facts.recorded("stored"):
        if version := re.match(r"(\S+) v(\d+) ", line):
            assert documents[version[1]].version >= int(version[2])
        else:
            assert line in present


@pytest.mark.parametrize("document", panels.documents().values(), ids=lambda each: each.name)
def test_a_stored_format_changes_only_with_its_version(document):
    start = f"{facts.version_of(document)} "
    recorded, present = (
        sorted(line for line in lines if line.startswith(start))
        for lines in (facts.recorded("stored"), facts.stored())
    )
    assert recorded, ADD_THEM
    assert present == recorded, "Raise the version and add a migration: see stored-data.md."
