"""A craft's figures in a calculator. They start as a stock craft's, and each can be typed over."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.forms.fields import Switch, Whole
from rules_core.forms.form import Field, Form
from rules_core.games.snap_roll.forms.fields import (
    craft_threshold_field,
    handling_field,
    qualities_field,
)
from rules_core.games.snap_roll.rules.frames import ZONES, Frame
from rules_core.games.snap_roll.rules.limits import MOST_DAMAGE, MOST_STAT
from rules_core.games.snap_roll.rules.vehicles import Vehicle
from rules_core.games.snap_roll.rules.weapons import NO_QUALITIES, Gun, duel_gun, main_gun

GUN = ("armed", "damage", "qualities")
_LABELS = {
    "silhouette": "Silhouette",
    "speed": "Top speed",
    "armour": "Armour",
    "defence": "Defence in its best zone",
}


def figure_texts(frame: Frame, gun: Gun | None = None) -> dict[str, str]:
    figures = frame._asdict() | {
        "speed": frame.top_speed,
        "defence": frame.defence(frame.best_zone),
    }
    return {key: str(figure) for key, figure in figures.items()} | {
        "armed": "yes" if gun else "no",
        "damage": str(gun.damage if gun else 0),
        "qualities": (gun and gun.qualities) or NO_QUALITIES,
    }


class FigureFields:
    """Some figures of one craft. The key of each is that of the craft's field, and its own."""

    def __init__(self, key: str, figures: Sequence[str]) -> None:
        self.key = key
        self._keys = {figure: f"{key}_{figure}" for figure in figures}

    def fields(self, when: Mapping[str, tuple[str, ...]], **layout: Any) -> list[Field[Any]]:
        def field(figure: str) -> Field[Any]:
            armed = {**when, f"{self.key}_armed": ("yes",)}
            match figure:
                case "handling":
                    return handling_field(when=when, **layout)
                case "hull_threshold":
                    return craft_threshold_field("Hull threshold", when=when, **layout)
                case "armed":
                    return Switch("It has a gun", "yes", when=when, **layout)
                case "damage":
                    return Whole("Its gun's damage", "6", high=MOST_DAMAGE, when=armed, **layout)
                case "qualities":
                    return qualities_field(when=armed, **layout)
            return Whole(_LABELS[figure], "3", high=MOST_STAT, when=when, **layout)

        return [field(figure) for figure in self._keys]

    def texts(self, frame: Frame, gun: Gun | None = None) -> dict[str, str]:
        known = figure_texts(frame, gun)
        return {key: known[figure] for figure, key in self._keys.items()}

    def vehicle(self, form: Form) -> Vehicle:
        """The craft that was chosen, with the figures as they stand."""
        typed = {it: getattr(form, key) for it, key in self._keys.items() if it not in GUN}
        if "defence" in typed:
            typed |= dict.fromkeys((f"defence_{zone}" for zone in ZONES), typed.pop("defence"))
        chosen: Vehicle = getattr(form, self.key)
        return replace(chosen, **typed)

    def gun(self, form: Form) -> Gun | None:
        """One of the craft's own, if the figures are those of one."""
        armed, damage, qualities = (getattr(form, self._keys[figure]) for figure in GUN)
        if not armed:
            return None
        chosen: Vehicle = getattr(form, self.key)
        for gun in chosen.guns:
            if (gun.damage, gun.ratings) == (damage, qualities.ratings) and not gun.harmless:
                return gun
        # No calculator that takes a gun buys Critical Hits, so any rating will do.
        return Gun(name="Gun", damage=damage, critical=MOST_STAT, **qualities.ratings)


DUELLISTS = {
    key: FigureFields(
        key, ("silhouette", "speed", "handling", "armour", "defence", "hull_threshold", *GUN)
    )
    for key in "ab"
}
ATTACKER = FigureFields("attacker", ("silhouette", "speed", *GUN))
TARGET = FigureFields("target", ("silhouette", "speed", "handling", "armour", "hull_threshold"))
FLOWN = FigureFields("craft", ("silhouette",))
SNAP_ROLL_FIGURES = (
    "speed",
    "handling",
    "silhouette",
    "armour",
    "hull_threshold",
    "strain_threshold",
)


def duel_texts(key: str, frame: Frame, guns: Sequence[Gun]) -> dict[str, str]:
    """With no gun that the duel can use, the main gun is shown so that it can be changed."""
    gun = duel_gun(guns) or main_gun(guns)
    strain = {f"{key}_strain_threshold": str(frame.strain_threshold)}
    return DUELLISTS[key].texts(frame, gun) | strain
