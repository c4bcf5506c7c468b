"""What one game's pages need beyond the shared macros: a module or a folder for each game.

Any module here may have functions marked `@macro`, a `SheetFormat`, and `pages()`, which returns
its generated pages.
"""
