"""Rhand's Action/Reaction system."""
