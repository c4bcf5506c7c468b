"""One package a game. `discovery.py` finds them, and no game imports another."""
