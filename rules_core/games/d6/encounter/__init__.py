"""A whole fight, simulated with the tracker's rules."""
