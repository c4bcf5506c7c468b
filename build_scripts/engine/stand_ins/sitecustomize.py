"""Python runs this at start. `zipimport` would read each module twice, once just for its name."""

from zipimport import zipimporter


def _filename(importer: zipimporter, fullname: str) -> str:
    path = f"{importer.archive}/{importer.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.py" if importer.is_package(fullname) else f"{path}.py"


zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]
