"""What one game's pages need beyond the shared macros: a module or a folder for each game.

Any module here may have functions marked `@macro`, a `SheetFormat`, `pages()`, which returns
its generated pages, and `typed_questions()`, which returns what the search box can answer.
"""
