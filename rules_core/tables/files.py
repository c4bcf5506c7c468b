"""Where the table files are. It never goes to the browser."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
OUR_FOLDER = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "tables"
"""Package data in a wheel, and `tables/` in a checkout."""


def table_files(folder: Path, name: str) -> list[Path]:
    """A table's files: `NAME.yaml`, and then those in the folder `NAME`."""
    single = folder / f"{name}.yaml"
    return ([single] if single.is_file() else []) + sorted((folder / name).glob("*.yaml"))
