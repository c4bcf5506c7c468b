"""What the Rhand pages compute, and how a site owner's rows are read."""
