"""Moving and chases, and all that vehicles and starships do in a fight."""
