"""One panel a module. The one called `d6-fight` is `d6_fight.py`."""
