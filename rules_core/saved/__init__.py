"""Characters and ships that a reader saves by name. They hold table rows by id."""
