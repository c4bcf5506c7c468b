"""Reads the table as the book prints it, and as it has been transcribed."""

from rules_core.games.rhand.homebrew.printed.reader import read_printed

__all__ = ["read_printed"]
