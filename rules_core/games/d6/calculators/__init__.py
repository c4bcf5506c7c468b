"""A module or a folder for each calculator, named after its id."""
