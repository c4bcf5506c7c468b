"""Drawings and controls that one game needs. Each module registers its own."""
