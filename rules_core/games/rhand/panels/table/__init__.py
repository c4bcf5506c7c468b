"""The parts of the Action/Reaction table's panel."""
