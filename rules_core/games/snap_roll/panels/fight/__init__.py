"""The dogfight tracker's panel, with its cards and forms."""
