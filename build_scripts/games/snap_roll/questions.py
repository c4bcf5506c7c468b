"""The Snap Roll questions that the search box understands."""

from build_scripts.site.search.questions import TypedQuestion
from rules_core.games.snap_roll.rules.dice import DICE

_COUNT = "[0-9]{1,2} ?"


def typed_questions() -> list[TypedQuestion]:
    letters = "".join(die.letter for die in DICE)
    example = (
        DICE["proficiency"].letter * 2 + DICE["ability"].letter + DICE["difficulty"].letter * 2
    )
    words = "|".join(word for die in DICE for word in (die.colour, die.name) if word.isalpha())
    by_letter = f"(?:(?:{_COUNT})?[{letters}][ ,+]*)+"
    in_words = f"(?:[0-9]{{1,2}}(?: ?(?:{words})s?)+(?: dice| die)?[ ,+]*(?:and )?)+"
    colours = f"(?:{in_words}|{by_letter})"
    # With one count alone, such as `3d`, another game's dice are meant.
    by_initial = f"(?=.*[ac])(?:{_COUNT}[de]?[{''.join(die.id[0] for die in DICE)}][ ,+]*){{2,}}"
    # One letter alone is more likely the start of a word.
    pattern = f"(?=..)(?P<pool>{colours}(?:(?<= )(?:vs|versus|against) {colours})?|{by_initial})"
    wording = "See the odds of the dice pool {pool}."
    return [TypedQuestion("narrative-pool", pattern, example, wording)]
