"""Forms and their fields, and the calculators and reports that are made of them."""
