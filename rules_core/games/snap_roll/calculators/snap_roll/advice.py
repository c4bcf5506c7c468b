"""What the Snap Roll calculator says about a pilot's choices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_core.forms.report import Grid, Note
from rules_core.games.snap_roll.rules.aftermath import Aftermath, Predicament
from rules_core.games.snap_roll.rules.snap import LINKED_READINGS, LinkedReading
from rules_core.text import counted

_THRESHOLD_RULING = "snap-roll/reach-not-pass"


def _harm(predicament: Predicament, aftermath: Aftermath) -> str:
    return f"{aftermath.damage} {'ion damage' if predicament.ion else 'hull trauma'}"


def _status(aftermath: Aftermath) -> str:
    if aftermath.craft_is_out:
        return "Craft out"
    return "Pilot out" if aftermath.pilot_is_out else "Flies on"


def fate(predicament: Predicament) -> str:
    """What happens with no roll."""
    unrolled = predicament.after(0, "each")
    ending = "flies on" if unrolled.flies_on else "is out"
    return f"The craft takes {_harm(predicament, unrolled)}, and {ending}."


class Advice(NamedTuple):
    """A sentence, and the choice that it describes. The rest of the answer shows that one too."""

    text: str
    choice: Aftermath


def advice(predicament: Predicament, reading: LinkedReading) -> Advice:
    if why_not := _against_rolling(predicament, reading):
        return Advice(why_not, predicament.after(0, reading))
    unrolled, rolled = predicament.after(0, reading), predicament.rolled(reading)
    rolls = counted(rolled.rolls, "roll")
    harm = f"{_harm(predicament, rolled)} instead of {unrolled.damage}"
    if not unrolled.flies_on:
        saves = "saves" if rolled.rolls == 1 else "save"
        saving = rolls if len(predicament.choices(reading)) > 2 else "it"
        return Advice(f"Roll: {saving} {saves} the craft, which then takes {harm}.", rolled)
    if rolled.rolls <= predicament.free_rolls:
        return Advice(f"Roll, since it is free: {harm}.", rolled)
    if predicament.free_rolls:
        return Advice(f"Roll, since the first is free: with {rolls}, {harm}.", rolled)
    text = (
        f"You survive either way: {_harm(predicament, unrolled)}, or {rolled.damage} with {rolls} "
        f"for {rolled.paid.system_strain} system strain and {rolled.paid.pilot_strain} strain."
    )
    return Advice(text, rolled)


def _against_rolling(predicament: Predicament, reading: LinkedReading) -> str:
    """Why not to roll, if there is a reason."""
    unrolled, *choices = predicament.choices(reading)
    if not predicament.per_hit:
        return "Don't roll: armour stops it all."
    if not predicament.cut:
        return f"Don't roll: it would cut nothing. {fate(predicament)}"
    safe = [choice for choice in choices if choice.flies_on]
    if not safe and unrolled.flies_on:
        cost = "disable the craft" if choices[0].craft_is_out else "drop the pilot"
        return f"Don't roll: it would {cost}. {fate(predicament)}"
    if not safe and any(not choice.craft_is_out for choice in choices):
        return "Rolling would save the craft, but the strain would drop its pilot."
    if not safe:
        return f"Rolling can't save the craft. {fate(predicament)}"
    no_gain = all(choice.gauges >= unrolled.gauges for choice in safe)
    if unrolled.flies_on and no_gain and not predicament.free_rolls:
        return f"Don't roll: against ion it costs as much as it saves. {fate(predicament)}"
    return ""


def cheaper(predicament: Predicament, reading: LinkedReading, chosen: Aftermath) -> Iterator[Note]:
    """About the fewest rolls that would do, where that is fewer than the answer shows."""
    fewer = predicament.choices(reading)[1 : chosen.rolls]
    if enough := next((choice for choice in fewer if choice.flies_on), None):
        yield Note(
            f"To spare strain, you could stop after {counted(enough.rolls, 'roll')}. "
            f"The craft then takes {_harm(predicament, enough)}, and still flies."
        )


def warnings(predicament: Predicament, reading: LinkedReading) -> Iterator[Note]:
    """About the first roll whose price would pass a threshold."""
    unrolled, *choices = predicament.choices(reading)
    limit = predicament.thresholds.system_strain
    for choice in choices:
        disables = choice.gauges.system_strain > limit >= unrolled.gauges.system_strain
        if disables or choice.pilot_is_out:
            which = "A roll" if choice.rolls == 1 else f"{choice.rolls} rolls"
            cost = "disable the craft" if disables else "drop the pilot"
            yield Note(f"{which} would {cost}.", "bad", _THRESHOLD_RULING)
            return


def choices_grid(
    predicament: Predicament, choices: Sequence[Aftermath], marked: Aftermath | None = None
) -> Grid:
    rows = [
        [
            counted(choice.rolls, "roll") if choice.rolls else "No roll",
            *(
                f"{now}/{most}"
                for now, most in zip(choice.gauges, predicament.thresholds, strict=True)
            ),
            _status(choice),
        ]
        for choice in choices
    ]
    return Grid(
        "After this attack",
        ["", "Hull trauma", "System strain", "Pilot's strain", "Result"],
        rows,
        [marked.rolls] if marked else [],
    )


def readings_grid(predicament: Predicament, chosen: LinkedReading) -> Grid:
    outcomes = {label: predicament.rolled(reading) for reading, label in LINKED_READINGS.items()}
    return Grid(
        "Under each reading of Linked",
        ["", "Rolls", "Damage", "Result"],
        [[label, each.rolls, each.damage, _status(each)] for label, each in outcomes.items()],
        [list(LINKED_READINGS).index(chosen)],
    )
