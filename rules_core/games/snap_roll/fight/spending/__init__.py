"""What a roll's symbols buy: the `menu`, and the entries that each kind of check adds to it."""
