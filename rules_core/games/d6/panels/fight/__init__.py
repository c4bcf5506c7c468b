"""The fight tracker's panel, with its lines and forms."""
