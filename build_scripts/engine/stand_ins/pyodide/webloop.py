"""Stands in for Pyodide's event loop, which it sets up at start."""


def _initialize_event_loop() -> None:
    pass
