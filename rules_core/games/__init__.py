"""One package a game. The core finds them by their folders, and no game imports another."""
