import pytest

from build_scripts.kept_tables import KeptTables
from rules_core.errors import TableError
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.tables import library, yaml_files
from rules_core.tables.files import table_files


@pytest.fixture
def command(table_copy, tmp_path, monkeypatch):
    """Reads a band's name as a new command would, and says whether that took the YAML."""
    monkeypatch.setenv("BASE_ODDS_CACHE", str(tmp_path / "cache"))

    def run():
        read = []
        source = library.Library(
            lambda name: read.append(name) or yaml_files.read_table(table_copy, name)
        )
        with library.using(KeptTables(table_copy, source)):
            return BANDS["moderate"].name, bool(read)

    return run


def edit(folder, old, new):
    (file,) = table_files(folder, BANDS.name)
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_the_yaml_is_read_once_after_each_change(command, table_copy):
    assert [command(), command()] == [("Moderate", True), ("Moderate", False)]
    edit(table_copy, "Moderate", "Middling")
    assert [command(), command()] == [("Middling", True), ("Middling", False)]


def test_a_table_that_has_gone_wrong_is_refused_every_time(command, table_copy):
    command()
    edit(table_copy, "11-15", "12-15")
    for _ in range(2):
        with pytest.raises(TableError, match="a gap"):
            command()


def test_a_damaged_copy_is_passed_over(command, tmp_path):
    command()
    for file in (tmp_path / "cache").rglob("*.sealed"):
        file.write_bytes(file.read_bytes().replace(b"Moderate", b"Moderato"))
    assert command() == ("Moderate", True)


def test_it_needs_no_cache_and_says_nothing_of_that(command, tmp_path, capsys):
    (tmp_path / "cache").write_text("A file stands where the folder would be.")
    assert [command(), command()] == [("Moderate", True)] * 2
    assert capsys.readouterr() == ("", "")
