"""Healing, by each of its methods."""
