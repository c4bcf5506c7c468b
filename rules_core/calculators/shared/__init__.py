"""Fields and wording that several calculators of one game use."""
