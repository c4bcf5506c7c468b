"""The dogfight calculator's fields for one side, and its sentences."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from rules_core.forms.fields import Choice, Switch, Whole, one_of
from rules_core.forms.form import Form, Suggestion
from rules_core.forms.report import Step
from rules_core.games.snap_roll.forms.fields import (
    agility_field,
    protection_field,
    ranks_field,
    threshold_field,
    vehicle_field,
)
from rules_core.games.snap_roll.forms.wording import cut_step, gun_in_words
from rules_core.games.snap_roll.rules.duel.model import (
    MOST_ATTACKS,
    Duel,
    Flyer,
    Policy,
    Side,
    usual_attacks,
)
from rules_core.games.snap_roll.rules.duel.play import Shot
from rules_core.games.snap_roll.rules.gunnery import mean_damage
from rules_core.games.snap_roll.rules.minions import MOST_MINIONS
from rules_core.games.snap_roll.rules.vehicles import Vehicle
from rules_core.text import counted, decimal

_POLICIES: dict[Policy, str] = {
    "always": "Always",
    "last-resort": "As a last resort",
    "best": "When it is best",
    "never": "Never",
}
_MOST_SHOTS_TOLD = 40
_MOST_SHOTS_PLAYED = 5_000
"""A craft that can barely be hurt could otherwise keep the dice rolling for hours."""


def _from_turrets(vehicle: Vehicle) -> Suggestion:
    guns = "turrets" if vehicle.main_guns > 1 else "gun"
    return Suggestion(str(usual_attacks(vehicle)), f"the {vehicle.name}'s {guns}")


class SideFields:
    """Each key is the side's letter and an attribute of `Flyer`."""

    def __init__(self, key: str, vehicle: str) -> None:
        self.key = key
        alone = {f"{key}_minions": ("0",)}
        shown: dict[str, Any] = {"group": f"Side {key.upper()}"}
        fold: dict[str, Any] = {"fold": f"More for side {key.upper()}"}
        self.common = (
            vehicle_field(
                "Vehicle",
                vehicle,
                lambda chosen: {f"{key}_strain_threshold": str(chosen.strain_threshold)},
                **shown,
            ),
            Whole("Minion craft (0: a pilot)", "0", high=MOST_MINIONS, **shown),
            agility_field(**shown),
            ranks_field("Gunnery", when=alone, **shown),
            ranks_field("Piloting", when=alone, **shown),
            Choice("Snap Rolls", "always", options=one_of(_POLICIES), when=alone, **shown),
        )
        attacks = Whole("Attacks a round", "1", low=1, high=MOST_ATTACKS, when=alone, **fold)
        attacks.follows(lambda form: _from_turrets(getattr(form, key)))
        self.folded = (
            attacks,
            Switch("Evasive Maneuvers", "no", **fold),
            threshold_field("Pilot's strain threshold", "12", when=alone, **fold),
            threshold_field("System strain threshold", "10", when=alone, **fold),
            protection_field(when=alone, **fold),
        )

    def flyer(self, form: Form) -> Flyer:
        others = (getattr(form, f"{self.key}_{name}") for name in Flyer._fields[1:])
        return Flyer(getattr(form, self.key), *others)


def titles(flyers: Mapping[str, Flyer]) -> dict[str, str]:
    """What to call each side."""
    names = {
        key: f"{flyer.vehicle.name} group" if flyer.minions > 1 else flyer.vehicle.name
        for key, flyer in flyers.items()
    }
    if len(set(names.values())) == len(names):
        return names
    return {key: f"{name} {key.upper()}" for key, name in names.items()}


def side_steps(title: str, flyer: Flyer, enemy: Flyer) -> list[Step]:
    steps = []
    if gun := flyer.vehicle.main_gun:
        side = flyer.side_against(enemy)
        pool = flyer.pool_against(enemy, flyer.minions)
        mean = mean_damage(side.volleys[-1])
        text = (
            f"{title} makes {counted(side.attacks, 'attack')} a round with {gun_in_words(gun)}, "
            f"rolling {pool.in_words}. Each does {decimal(mean, 1)} past armour "
            f"{enemy.vehicle.armour} on average, before any cut."
        )
        steps.append(Step(text, "snap-roll/gunnery", pool))
    if flyer.minions:
        text = f"{title} shoots worse as it loses craft, and never Snap Rolls."
        return [*steps, Step(text, "snap-roll/minion-groups")]
    if obstacles := flyer.obstacles:
        return [*steps, Step(f"{title} can't Snap Roll: {obstacles[0].text}.", obstacles[0].rule)]
    rolls = f"{title} has {counted(flyer.rolls, 'Snap Roll')} to use."
    return [*steps, cut_step(flyer.vehicle.handling, flyer.piloting, rolls)]


def story(
    shots: Iterable[Shot], duel: Duel, names: Sequence[str]
) -> tuple[list[Step], Shot | None]:
    """The fight in words, and the shot that ends it, unless it goes on for too long."""
    played = list(islice(shots, _MOST_SHOTS_PLAYED))
    told, steps = played, []
    if len(played) > _MOST_SHOTS_TOLD:
        told = [shot for shot in played if shot.after != shot.before]
        steps.append(Step("This is a long fight, so the dice and the misses are left out."))
    for shot in told:
        shooter, target = names[shot.shooter], names[1 - shot.shooter]
        effect = _effect(shot, duel.sides[1 - shot.shooter], target)
        text = f"Round {shot.round}. {shooter} rolls {shot.roll.result}: {effect}"
        steps.append(Step(text, shows=shot.roll if told is played else None))
    last = played[-1]
    return steps, None if duel.sides[1 - last.shooter].craft(last.after) else last


def _effect(shot: Shot, side: Side, target: str) -> str:
    per_hit, hits = shot.strike
    if not hits:
        return "a miss."
    if not per_hit:
        return "a hit, which armour stops."
    landed = f"a hit for {per_hit}" if hits == 1 else f"{hits} hits for {per_hit} each"
    taken = f"takes {shot.after.trauma - shot.before.trauma}"
    if made := shot.before.rolls - shot.after.rolls:
        taken = f"makes {counted(made, 'Snap Roll')} ({shot.after.rolls} left), {taken}"
    craft = side.craft(shot.after)
    if not craft:
        now = "is out"
    elif len(side.volleys) > 1:
        now = f"has {craft} craft left"
    else:
        now = f"is at {shot.after.trauma} of {side.hull}"
    return f"{landed}. {target} {taken}, and {now}."
