"""Stands in for `asyncio`. Pyodide looks this name up at start, and calls it only to await."""


def get_event_loop() -> None:
    raise RuntimeError("this engine has no event loop")
