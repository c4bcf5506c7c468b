"""What the fight trackers of all games share. It knows no game."""
