"""Generates the pages and assets. It imports nothing from MkDocs."""
