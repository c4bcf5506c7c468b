"""Taking time over a shot, and how often a weapon can fire."""

from collections.abc import Iterable

from rules_core.games.d6.rules.codes import Code
from rules_core.tables.rulebook import rule


def aim_bonus(rounds: int, sights: Code | None = None) -> Code:
    """For the first shot after so many rounds of aiming. `sights` is a stock and scope's bonus."""
    if rounds < 1:
        return Code(0)
    numbers = rule("d6/aiming").numbers
    # The round of the shot counts towards the time, so one round of aiming doubles it.
    doublings = (rounds + 1).bit_length() - 1
    return Code(min(doublings * numbers["dice"], numbers["most"])).plus(sights or Code(0))


def useful_aims() -> list[int]:
    """The numbers of rounds at which the bonus grows."""
    found = [0]
    while aim_bonus(longer := 2 * found[-1] + 1) != aim_bonus(found[-1]):
        found.append(longer)
    return found[1:]


def within_fire_rate(shots: int, rounds: int, this_round: int, fired_in: Iterable[int]) -> bool:
    """Whether a weapon of so many `shots` in so many `rounds` may fire again.

    `fired_in` has the round of each earlier shot.
    """
    return sum(this_round - earlier < rounds for earlier in fired_in) < shots
