"""The tables and pure functions of the rules, a module for each topic."""
