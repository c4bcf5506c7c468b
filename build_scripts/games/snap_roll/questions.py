"""The Snap Roll questions that the search box understands."""

from build_scripts.site.search.questions import TypedQuestion
from rules_core.games.snap_roll.rules.dice import DICE


def typed_questions() -> list[TypedQuestion]:
    letters = "".join(die.letter for die in DICE)
    example = (
        DICE["proficiency"].letter * 2 + DICE["ability"].letter + DICE["difficulty"].letter * 2
    )
    # One letter alone is more likely the start of a word.
    pattern = f"(?=..)(?P<pool>(?:(?:[0-9]{{1,2}} ?)?[{letters}][ ,+]*)+)"
    wording = "See the odds of the dice pool {pool}."
    return [TypedQuestion("narrative-pool", pattern, example, wording)]
