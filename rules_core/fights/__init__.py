"""What the fight trackers of all games have in common.

`lineup` and `log` are part of a fight's state. The other modules are part of its panel.
"""
