"""Vehicles and starships in a fight. A craft takes no turn: its crew are fighters, and they do.

The rest of the fight comes here through `turn`, `rounds` and `edits`.
"""
