"""Asks what else bears on one attack: cover, a called shot, or the gamemaster's own number."""

from rules_core.forms.fields import Choice, Whole, rows_of
from rules_core.forms.form import Form
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.forms.combat_fields import circumstances, flat_modifier_field
from rules_core.games.d6.forms.fields import DifficultyField
from rules_core.games.d6.rules.combat.attacks import Setup
from rules_core.games.d6.rules.locations import LOCATIONS, TORSO
from rules_core.games.d6.rules.modifiers import COVER, signed_dice
from rules_core.text import listed, signed

_MOST_DICE = 30


class SetupForm(Form):
    cover = Choice("Solid cover", options=circumstances("solid")).optional()
    location = Choice("Aim at", TORSO, options=rows_of(LOCATIONS))
    dice = Whole(
        "Dice added to the difficulty",
        "0",
        low=-_MOST_DICE,
        high=_MOST_DICE,
        hint="For smoke, darkness and the like. A crouched or prone target is already counted.",
    )
    flat = flat_modifier_field(fold="")
    difficulty = DifficultyField(
        "Your own difficulty", hint="Leave it blank, and the range or the weapon sets it."
    ).optional()


def ask_setup(referee: Referee, setup: Setup) -> Setup:
    texts = {key: "" if value is None else str(value) for key, value in setup._asdict().items()}
    form = referee.asker.fill_in("setup", "What else affects this attack?", SetupForm, texts=texts)
    return setup._replace(
        difficulty=form.difficulty.number if form.difficulty else None,
        location=form.location.id,
        cover=form.cover.id if form.cover else "",
        dice=form.dice,
        flat=form.flat,
    )


def setup_in_words(setup: Setup) -> str:
    parts = (
        setup.difficulty is not None and f"difficulty {setup.difficulty}",
        setup.cover and f"a target {COVER[setup.cover].name.lower()}",
        setup.location != TORSO and f"aiming at the {LOCATIONS[setup.location].name.lower()}",
        setup.knockout and "a knockout blow to the head",
        setup.dice and f"{signed_dice(setup.dice)} on the difficulty",
        setup.flat and f"{signed(setup.flat)} on the difficulty",
    )
    said = listed(part for part in parts if isinstance(part, str) and part)
    return said and f"The odds allow for {said}."
