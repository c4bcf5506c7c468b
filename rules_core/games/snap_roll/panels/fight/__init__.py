"""The dogfight tracker's panel, with its lines and its forms."""
