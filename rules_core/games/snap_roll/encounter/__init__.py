"""A whole dogfight, simulated with the tracker's rules."""
