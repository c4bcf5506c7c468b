"""Saved vehicles and starships: the list, the editor, their crews, and pasted stat blocks."""
