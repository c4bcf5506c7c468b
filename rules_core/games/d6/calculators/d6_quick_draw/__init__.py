"""The quick draw calculator, and its form."""
