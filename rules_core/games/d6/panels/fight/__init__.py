"""The fight tracker's panel, with its cards and forms."""
