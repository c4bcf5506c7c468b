"""Sentences that several Snap Roll calculators use."""

from rules_core.forms.report import Offer, Step
from rules_core.games.snap_roll.rules.frames import ZONES
from rules_core.games.snap_roll.rules.minions import group_ranks, next_loss_at, ranks_are_capped
from rules_core.games.snap_roll.rules.snap import cut
from rules_core.games.snap_roll.rules.vehicles import Vehicle
from rules_core.games.snap_roll.rules.weapons import Gun
from rules_core.text import counted, listed, signed


def gun_in_words(gun: Gun) -> str:
    details = ", ".join(filter(None, [f"damage {gun.damage}", gun.qualities]))
    return f"its {gun.name.lower()} ({details})"


def group_in_words(craft: int, hull_threshold: int, trauma: int = 0) -> str:
    """A minion group's ranks, and when it next loses a craft."""
    ranks = counted(group_ranks(craft), "rank")
    capped = ", which is the most that a group can have" if ranks_are_capped(craft) else ""
    falls = "The next one falls" if craft > 1 else "It falls"
    at = next_loss_at(hull_threshold, trauma)
    return f"With {craft} craft it has {ranks}{capped}. {falls} at {at} hull trauma."


def cut_step(handling: int, piloting: int, before: str = "") -> Step:
    text = (
        f"{before} Handling {signed(handling)} and {counted(piloting, 'rank')} in Piloting "
        f"make a cut of {cut(handling, piloting)}."
    )
    return Step(text.strip(), "snap-roll/snap-roll")


def other_strain_offer(vehicle: Vehicle, threshold: int, key: str) -> list[Offer]:
    """Where the sources disagree on a system strain threshold, the other figure is a tap away."""
    published = vehicle.disputed_threshold
    if published is None:
        return []
    whose, other = "the data sets'", published
    if threshold == published:
        whose, other = "the post's", vehicle.strain_threshold
    return [Offer(f"{vehicle.name}: use {whose} {other} system strain", {key: str(other)})]


def gun_figures(gun: Gun) -> str:
    """All that a player needs of a weapon, but for its name and its arcs."""
    harm = "no damage" if gun.harmless else f"damage {gun.damage}, critical rating {gun.critical}"
    return ", ".join(filter(None, [harm, f"{gun.range} range", gun.qualities]))


def arcs_in_words(gun: Gun) -> str:
    return "all arcs" if set(gun.arcs) == set(ZONES) else listed(gun.arcs)
