"""The forms and drawings of the fight panels."""
