"""Vehicles and starships on the fight's screen: their lines, and the forms that change them."""
