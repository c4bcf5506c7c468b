"""What the fight trackers of all games have in common.

`lineup`, `log`, `questions` and `play` are part of a fight's state and steps. The other modules
are part of its panel.
"""
