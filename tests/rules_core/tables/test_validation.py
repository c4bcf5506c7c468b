"""Each kind of fault in a table stops the build, and names its file, line and cause."""

import pytest

from build_scripts import edition
from rules_core.errors import TableError
from rules_core.tables import library, yaml_files

CHART = "d6/damage-chart.yaml"
FAULTS = {
    "a gap": (CHART, "margin: 4-8", "margin: 5-8", "a gap between `stunned`"),
    "an overlap": (CHART, "margin: 4-8", "margin: 3-8", "an overlap between `stunned`"),
    "a closed top": (CHART, "margin: 16 up", "margin: 16-20", "a gap at the top"),
    "a backward range": (CHART, "margin: 4-8", "margin: 8-4", "is not a range"),
    "a duplicate id": (CHART, "{id: wounded,", "{id: stunned,", "duplicate id `stunned`"),
    "a misspelt key": (CHART, "margin: 4-8", "margn: 4-8", "unknown key `margn`"),
    "a key twice": (CHART, "margin: 4-8", "margin: 4-8, margin: 4-8", "given twice"),
    "a missing key": (CHART, ", injury: wounded}", "}", "`injury` is missing"),
    "a dead reference": (CHART, "injury: wounded}", "injury: hurt}", "has no `hurt`"),
    "an empty source": (CHART, "{id: wounded,", "{id: wounded, source: '',", "`source` is missing"),
    "an unknown source": (CHART, "source: reup-transcribed", "source: memory", "has no `memory`"),
    "an unknown status": (CHART, "status: recovered", "status: true", "is not one of stated"),
    "a bare ruling": (CHART, "{id: wounded,", "{id: wounded, status: ruling,", "needs a `reason`"),
    "broken YAML": (CHART, "name: Wounded,", "name: Wounded,,", "not valid YAML"),
    "a bad number": ("d6/difficulties.yaml", "start: 8", "start: eight", "not a whole number"),
    "a bad code": ("d6/armour.yaml", "energy: 1D", "energy: 1d20", "not a D6 die code"),
}


def validate(folder):
    with library.using(library.Library(lambda name: yaml_files.read_table(folder, name))):
        edition.require_no_stray_files(folder)
        edition.validated_rows()
        edition.check_examples()


def break_file(file, good, bad):
    """Returns the line that was changed."""
    text = file.read_text("utf-8")
    file.write_text(text.replace(good, bad, 1), "utf-8")
    return text[: text.index(good)].count("\n") + 1


@pytest.mark.parametrize(("name", "good", "bad", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named(table_copy, name, good, bad, cause):
    line = break_file(table_copy / name, good, bad)
    with pytest.raises(TableError) as error:
        validate(table_copy)
    assert str(error.value).startswith(f"{table_copy / name}:{line}: ")
    assert cause in error.value.cause


def test_a_file_with_no_source_is_refused(table_copy):
    break_file(table_copy / CHART, "source: reup-transcribed\n", "")
    with pytest.raises(TableError, match=r"damage-chart.yaml:\d+: `source` is missing"):
        validate(table_copy)


def test_a_number_that_the_wording_does_not_show_is_refused(table_copy):
    break_file(table_copy / "d6/rules/dice.yaml", "{fewest}D", "1D")
    with pytest.raises(TableError, match="`fewest` must be both in `numbers` and"):
        validate(table_copy)


def test_a_misspelt_file_name_is_refused(table_copy):
    (table_copy / "d6/armour.yaml").rename(table_copy / "d6/armor.yaml")
    with pytest.raises(TableError, match=r"armor.yaml:1: no table has this file name"):
        validate(table_copy)


def test_an_example_that_disagrees_with_the_rules_is_refused(table_copy):
    file = table_copy / "d6/examples/reactions.yaml"
    line = break_file(file, "full.difficulty.1: 40", "full.difficulty.1: 41")
    with pytest.raises(TableError, match=f":{line}: `full.difficulty.1` should be 41"):
        validate(table_copy)
