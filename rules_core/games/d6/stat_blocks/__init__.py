"""Reads stat blocks as people paste them, and writes a character as one."""
