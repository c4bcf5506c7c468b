"""A reader's own rows: one by one, as they are stored, and as they are imported."""
