"""The martial arts calculator, and its form."""
