"""Saved ships in the Snap Roll calculators."""

from collections.abc import Callable, Iterator, Mapping

from rules_core.forms.fills import Fill, Inputs, SavedFills
from rules_core.games.snap_roll.encounter.form import EncounterForm, saved_entrants
from rules_core.games.snap_roll.forms.figures import (
    ATTACKER,
    FLOWN,
    SNAP_ROLL_FIGURES,
    TARGET,
    duel_texts,
    figure_texts,
)
from rules_core.games.snap_roll.forms.wording import gun_in_words
from rules_core.games.snap_roll.rules.crew import Crew
from rules_core.games.snap_roll.rules.duel.model import usual_attacks
from rules_core.games.snap_roll.rules.frames import Frame
from rules_core.games.snap_roll.rules.minions import ranks_in_use
from rules_core.games.snap_roll.rules.weapons import Gun
from rules_core.games.snap_roll.saved import SHIPS, Ship, ready_made


def _craft(key: str, ship: Ship) -> dict[str, str]:
    return {key: ship.stock.id if ship.is_usable else ship.vehicle}


def _changed(own: Mapping[str, str], stock: Mapping[str, str]) -> dict[str, str]:
    """A figure that is the stock craft's is left blank, and so goes on following the craft."""
    return {key: "" if text == stock[key] else text for key, text in own.items()}


def _figures(ship: Ship, texts: Callable[[Frame], Mapping[str, str]]) -> dict[str, str]:
    return _changed(texts(ship.frame), texts(ship.stock.frame))


def _named(ship: Ship, keys: Mapping[str, str]) -> dict[str, str]:
    """`keys` gives the figure that each of the calculator's fields holds."""
    return _figures(ship, lambda frame: {key: figure_texts(frame)[keys[key]] for key in keys})


def _snap_roll(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    pilot = ship.pilot
    values = {
        "role": "minion" if ship.minions else "pilot",
        "piloting": str(pilot.piloting),
        "protection": pilot.protection,
        "strain": str(pilot.strain),
    }
    figures = _named(ship, {key: key for key in SNAP_ROLL_FIGURES})
    yield Fill("Use this ship", _craft("vehicle", ship) | figures | values, ship.summary)


def _gunners(ship: Ship) -> list[Crew]:
    return [each for each in ship.crew if each.station == "gunner"]


def _dogfight(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    pilot, attacks = ship.pilot, min(usual_attacks(ship.guns), len(ship.crew))
    gunner = next(iter(_gunners(ship)), pilot)
    own = {
        "name": ship.name if ship.is_modified else "",
        "minions": ship.minions,
        "agility": gunner.agility,
        "gunnery": gunner.gunnery,
        "piloting": pilot.piloting,
        "strain": pilot.strain,
        "protection": pilot.protection,
        "attacks": attacks if ship.crew[1:] or ship.is_modified else "",
    }
    said = ship.summary if gunner is pilot else f"{ship.summary}. Every shot is {gunner.name}'s"
    for side in "ab":
        stock = duel_texts(side, ship.stock.frame, ship.stock.guns)
        figures = _changed(duel_texts(side, ship.frame, ship.guns), stock)
        values = {f"{side}_{key}": str(value) for key, value in own.items()}
        yield Fill(f"Use as side {side.upper()}", _craft(side, ship) | figures | values, said)


def _skill(ship: Ship, person: Crew, ranks: int) -> dict[str, str]:
    in_use = ranks_in_use(ranks, ship.minions, ship.minions)
    return {"characteristic": str(person.agility), "skill": str(in_use)}


def _shots(ship: Ship) -> Iterator[Fill]:
    stock = ATTACKER.texts(ship.stock.frame, ship.stock.main_gun)
    harmful: list[Gun | None] = [*{it.name: it for it in ship.guns if not it.harmless}.values()]
    for person in {each.name: each for each in (ship.pilot, *_gunners(ship))}.values():
        for at, gun in enumerate(harmful or [None]):
            label = f"{person.name} attacks" if ship.crew[1:] else "Use as the attacker"
            values = _changed(ATTACKER.texts(ship.frame, gun), stock)
            values |= {"build": "gunnery", **_skill(ship, person, person.gunnery)}
            yield Fill(
                f"{label}: {gun.name}" if gun and at else label,
                _craft("attacker", ship) | values,
                f"{ship.summary}. It fires {gun_in_words(gun)}" if gun else ship.summary,
            )


def _pool(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    pilot = ship.pilot
    yield from _shots(ship)
    values = _figures(ship, TARGET.texts) | _named(ship, {"defence": "defence"})
    values |= {
        "target_piloting": str(pilot.piloting),
        "difficulty_upgrades": str(pilot.adversary or ""),
    }
    yield Fill(
        "Use as the target", {"build": "gunnery", **_craft("target", ship), **values}, ship.summary
    )
    values = _figures(ship, FLOWN.texts) | _named(ship, {"handling": "handling", "speed": "speed"})
    values |= _skill(ship, pilot, pilot.piloting)
    yield Fill(
        "Piloting check", {"build": "piloting", **_craft("craft", ship), **values}, ship.summary
    )
    for person in ship.crew:
        for skill, (characteristic, ranks) in person.skills.items():
            values = {"build": "skill", "characteristic": str(characteristic), "skill": str(ranks)}
            label = f"{person.name}: {skill.capitalize()}"
            yield Fill(label, values, f"{person.name} rolls {skill.capitalize()}")


def _critical_hit(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    figures = _named(ship, {"top_speed": "speed", "silhouette": "silhouette"})
    yield Fill("Use this ship", _craft("vehicle", ship) | figures, ship.summary)


def _encounter(ship: Ship, inputs: Inputs) -> Iterator[Fill]:
    if entrant := saved_entrants([ship]).get(ship.name):
        yield from (side.joined_by(entrant, inputs) for side in (EncounterForm.a, EncounterForm.b))
    else:
        yield Fill("Use this ship", {}, "this edition lacks its craft, so nothing has changed")


FILLS = SavedFills(
    SHIPS,
    "ship",
    ready_made,
    {
        "snap-roll": _snap_roll,
        "dogfight": _dogfight,
        "narrative-pool": _pool,
        "critical-hit": _critical_hit,
        "snap-roll-encounter": _encounter,
    },
)
