"""The Snap Roll calculator, and its advice."""
