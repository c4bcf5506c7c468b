"""What one game's pages need beyond the shared macros.

A module here may have `MACROS`, by name, and `pages()`, which returns its generated pages.
"""
