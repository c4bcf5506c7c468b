"""A craft in a fight, and pure functions from one state of it to the next.

Nothing here asks or explains. The tracker's steps do both, and call these.
"""
