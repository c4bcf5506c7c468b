"""A grenade, from the throw to the injury."""
