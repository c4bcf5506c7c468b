"""Stands in for Pyodide's package installer, with only what Pyodide uses at start."""


class _NoFolder:
    def __str__(self) -> str:
        return ""


SITE_PACKAGES = DSO_DIR = _NoFolder()


def init_loaded_packages() -> None:
    pass
