"""Packs Pyodide, a trimmed standard library and `rules_core` for the browser."""
