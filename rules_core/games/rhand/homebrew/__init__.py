"""A reader's own rows: one by one, as they are stored, and as a spreadsheet."""
