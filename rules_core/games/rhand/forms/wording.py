"""Sentences that the Rhand calculators share."""

from collections.abc import Iterable, Iterator
from math import prod

from rules_core.forms.report import Face, Note, Step, Tray
from rules_core.games.rhand.rules.feats import Feat
from rules_core.games.rhand.rules.odds import Attempt, Throws, effective_level
from rules_core.games.rhand.rules.plans import Played
from rules_core.text import decimal

_MOST_ROLLS_SHOWN = 20


def division(attempt: Attempt) -> str:
    """Such as `300 ÷ 18 ÷ 1`."""
    return " ÷ ".join(decimal(number, 4) for number in (attempt.number, *attempt.divisors))


def product(attempt: Attempt) -> str:
    return f"{attempt.base_odds:,} × {effective_level(attempt.level)} = {attempt.percent:,}%"


def sum_of(attempt: Attempt) -> str:
    """The whole of it, on one line."""
    if not attempt.divisors:
        return product(attempt)
    return f"{division(attempt)} gives {attempt.base_odds:,}, and {product(attempt)}"


def working(attempt: Attempt, skill: str) -> list[Step]:
    steps = []
    if attempt.divisors:
        exact = decimal(attempt.number / prod(attempt.divisors))
        rounded = f", which rounds to {attempt.base_odds:,}" if _is_rounded(attempt) else ""
        steps.append(Step(f"Base Odds: {division(attempt)} = {exact}{rounded}.", "rhand/rounding"))
    counts = "" if attempt.level else f", which counts as {effective_level(0)}"
    steps.append(Step(f"At {skill} {attempt.level}{counts}: {product(attempt)}.", "rhand/chance"))
    if attempt.is_automatic:
        steps.append(Step("That needs no roll.", "rhand/automatic"))
    else:
        text = f"A roll of {attempt.percent} or less succeeds, which is {attempt.chance} of rolls."
        steps.append(Step(text, "rhand/percentile"))
    return steps


def _is_rounded(attempt: Attempt) -> bool:
    return abs(attempt.number / prod(attempt.divisors) - attempt.base_odds) > 1e-9


def rulings(attempts: Iterable[Attempt]) -> Iterator[str]:
    for attempt in attempts:
        if _is_rounded(attempt):
            yield "rhand/rounding"
        if attempt.reading == "1-100" and not attempt.is_automatic:
            yield "rhand/percentile"


def reading_notes(reading: str) -> list[Note]:
    if reading == "1-100":
        return []
    text = "You read the dice as 00–99, so each roll is one point easier than its chance says."
    return [Note(text, rule="rhand/percentile")]


def row_notes(feat: Feat | None) -> list[Note]:
    """What a row says beyond the numbers of the key."""
    if feat is None:
        return []
    own_words = feat.own_words and f"The row's note: {feat.own_words}"
    return [Note(text, "muted") for text in (own_words, feat.reason) if text]


def thrown(who: str, attempt: Attempt, throws: Throws, ending: str) -> Step:
    if not throws.rolls:
        return Step(f"{who}: {sum_of(attempt)}, so no roll is needed. {ending}", "rhand/automatic")
    shown = throws.rolls[-_MOST_ROLLS_SHOWN:]
    cut = f" These are the last {len(shown)} rolls." if shown != throws.rolls else ""
    return Step(f"{who}: {sum_of(attempt)}. {ending}{cut}", shows=Tray([*map(Face, shown)]))


def played_steps(played: Played, actor: str, watcher: str) -> list[Step]:
    steps = []
    if played.odds.own and played.own:
        ending = "Failed." if played.failed else "Done."
        steps.append(thrown(actor, played.odds.own, played.own, ending))
    pairs = zip(played.odds.watchers, played.watchers, strict=True)
    for number, (attempt, throws) in enumerate(pairs, 1):
        who = f"{watcher} {number}" if len(played.watchers) > 1 else watcher
        steps.append(thrown(who, attempt, throws, "Seen!" if throws.succeeded else "Not seen."))
    return steps
