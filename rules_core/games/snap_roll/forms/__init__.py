"""The fields and sentences that this game's calculators and panels have in common."""
