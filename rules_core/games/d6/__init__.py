"""Star Wars D6, in the Revised, Expanded, Updated edition."""
