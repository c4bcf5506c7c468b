"""Stands in for the terminal's colour themes, which `traceback` imports and are slow to build."""


class _NoColours:
    def __getattr__(self, name: str) -> str:
        return ""


class _Theme:
    traceback = _NoColours()


def can_colorize(*, file: object = None) -> bool:
    return False


def get_theme(*, force_color: bool = False, force_no_color: bool = False) -> _Theme:
    return _Theme()
