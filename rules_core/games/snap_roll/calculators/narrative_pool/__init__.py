"""The pool calculator, and the form that builds its dice."""
