"""This game's own blocks and controls. Each module registers its own."""
