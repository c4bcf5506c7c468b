"""Saved D6 characters: the list, the sheet, its editor, and pasted stat blocks."""
