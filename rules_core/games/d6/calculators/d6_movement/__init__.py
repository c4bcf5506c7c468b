"""One round of movement."""
