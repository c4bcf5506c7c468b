"""The odds of a whole fight, by simulation. A game supplies its sides and how one fight goes."""
