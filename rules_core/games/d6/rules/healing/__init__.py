"""Mending injuries: in the field, by rest, and in a doctor's care."""
