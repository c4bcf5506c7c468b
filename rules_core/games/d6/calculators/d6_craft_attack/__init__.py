"""One shot at a vehicle or a starship."""
