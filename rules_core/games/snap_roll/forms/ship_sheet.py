"""The fields that describe a whole ship: its figures, its weapons and its crew."""

import re
from collections.abc import Sequence
from typing import Any, get_args

from rules_core.errors import BadValueError, InputError
from rules_core.forms.fields import Choice, Switch, Whole, Words, one_of, rows_of
from rules_core.forms.form import Field, Form
from rules_core.forms.row_field import Rows
from rules_core.games.snap_roll.forms.fields import (
    agility_field,
    craft_threshold_field,
    handling_field,
    qualities_field,
    ranks_field,
    threshold_field,
    titled,
)
from rules_core.games.snap_roll.rules.crew import (
    FLYING_SKILLS,
    SKILLS,
    STATIONS,
    Crew,
    Training,
    free_name,
)
from rules_core.games.snap_roll.rules.frames import ZONES, Frame
from rules_core.games.snap_roll.rules.limits import MOST_CREW, MOST_DAMAGE, MOST_STAT, MOST_WEAPONS
from rules_core.games.snap_roll.rules.ranges import BANDS
from rules_core.games.snap_roll.rules.snap import PROTECTIONS
from rules_core.games.snap_roll.rules.weapons import NO_QUALITIES, WEAPONS, Arc, Gun, Weapon
from rules_core.text import DIRECTION_MARKS, listed, quoted

FRAME_LABELS = {
    "silhouette": "Silhouette",
    "top_speed": "Top speed",
    "handling": "Handling",
    "armour": "Armour",
    "hull_threshold": "Hull threshold",
    "strain_threshold": "System strain threshold",
    "fore": "Fore defence",
    "aft": "Aft defence",
    "port": "Port defence",
    "starboard": "Starboard defence",
    "massive": "Massive",
}
_MORE = "More about them"


def frame_fields(fold: str) -> dict[str, Field[Any]]:
    def field(key: str, label: str) -> Whole:
        if key.endswith("threshold"):
            return craft_threshold_field(label, fold=fold)
        if key == "handling":
            return handling_field(fold=fold)
        hint = "Only for a large craft." if key in ZONES[2:] else ""
        return Whole(label, "0", high=MOST_STAT, fold=fold, hint=hint)

    return {key: field(key, label) for key, label in FRAME_LABELS.items()}


def frame_texts(frame: Frame) -> dict[str, str]:
    return {key: str(figure) for key, figure in frame._asdict().items()}


class ShortName(Words):
    longest = 60

    def parse(self, text: str) -> str:
        return " ".join(text.translate(DIRECTION_MARKS).split())


class ArcsField(Field[tuple[Arc, ...]]):
    def parse(self, text: str) -> tuple[Arc, ...]:
        words, known = set(re.findall(r"\w+", text.lower())) - {"and", "arcs"}, get_args(Arc)
        if words == {"all"}:
            return ZONES
        if not words or not words <= set(known):
            raise BadValueError(f"The arcs are {listed(known)}. Try “fore, aft”, or all.")
        return tuple(arc for arc in known if arc in words)


def _weapon_texts(gun: Gun) -> dict[str, str]:
    return {
        "name": gun.name,
        "damage": str(gun.damage),
        "critical": str(gun.critical),
        "range": gun.range,
        "qualities": gun.qualities or NO_QUALITIES,
    }


def _like(weapon: Weapon) -> dict[str, str]:
    return _weapon_texts(Gun.of(weapon))


class WeaponRow(Form):
    like = Choice("Like", options=rows_of(WEAPONS), fills=_like, blank_label="As below").optional()
    name = ShortName("Weapon", "Laser")
    damage = Whole("Damage", "6", high=MOST_DAMAGE)
    critical = Whole("Critical rating", "3", high=MOST_STAT, hint="0 if it is harmless.")
    range = Choice("Range", "close", options=titled(BANDS))
    qualities = qualities_field()
    count = Whole("Mounts", "1", low=1, high=MOST_DAMAGE)
    arcs = ArcsField("Arcs", "fore", hint="Such as fore, aft, or all.")
    turret = Switch("In a turret", "no")

    @property
    def gun(self) -> Gun:
        keys = ("name", "damage", "critical", "range", "count", "arcs", "turret")
        return Gun(**{key: getattr(self, key) for key in keys}, **self.qualities.ratings)


def weapons_field(**layout: Any) -> Rows[WeaponRow]:
    return Rows(
        "Weapons",
        row=WeaponRow,
        noun="weapon",
        most=MOST_WEAPONS,
        reorderable=True,
        starts_blank=True,
        row_separator=";",
        **layout,
    )


def weapons_text(guns: Sequence[Gun]) -> str:
    def row(gun: Gun) -> dict[str, str]:
        arcs = "all" if gun.arcs == ZONES else ", ".join(gun.arcs)
        turret = "yes" if gun.turret else "no"
        return _weapon_texts(gun) | {"count": str(gun.count), "arcs": arcs, "turret": turret}

    return weapons_field().join([row(gun) for gun in guns])


class SkillRow(Form):
    skill = Choice("Skill", "mechanics", options=titled(SKILLS[len(FLYING_SKILLS) :]))
    characteristic = agility_field("Its characteristic", "3")
    ranks = ranks_field("Ranks", "1")


_SKILLS = Rows(
    "Other skills",
    row=SkillRow,
    noun="skill",
    most=len(SKILLS),
    distinct=True,
    cell_separator=":",
    fold=_MORE,
)


class CrewRow(Form):
    name = ShortName("Their name", hint="It may be left blank.")
    station = Choice("Station", "gunner", options=titled(STATIONS))
    agility = agility_field(default="3")
    gunnery = ranks_field("Gunnery")
    piloting = ranks_field("Piloting")
    strain = threshold_field("Strain threshold", str(Crew.strain))
    protection = Choice("Protection", "none", options=one_of(PROTECTIONS), fold=_MORE)
    adversary = ranks_field("Adversary", "0", fold=_MORE)
    rival = Switch("A rival: strain counts as wounds", "no", fold=_MORE)
    skills = _SKILLS.optional()

    def person(self, name: str) -> Crew:
        skills = {}
        for at, row in enumerate(self.skills or ()):
            if row.skill in skills:
                twice = f"{row.skill.capitalize()} is given twice. Remove one."
                raise InputError("skills", twice, (at, "skill"))
            skills[row.skill] = Training(row.characteristic, row.ranks)
        own = {key: getattr(self, key) for key in self.fields.keys() - {"name", "skills"}}
        return Crew(name=name, skills=skills, **own)


CREW = Rows(
    "Crew",
    "@pilot",
    row=CrewRow,
    noun="crew member",
    most=MOST_CREW,
    starts_blank=True,
    row_separator=";",
)


def person_texts(person: Crew) -> dict[str, str]:
    skills = [
        {"skill": skill, "characteristic": str(characteristic), "ranks": str(ranks)}
        for skill, (characteristic, ranks) in person.skills.items()
    ]
    texts = {key: str(getattr(person, key)) for key in CrewRow.fields}
    return texts | {"rival": "yes" if person.rival else "no", "skills": _SKILLS.join(skills)}


def crew_from(rows: Sequence[CrewRow]) -> tuple[Crew, ...]:
    """Whoever has no name is called after their station."""
    crew: list[Crew] = []
    for at, row in enumerate(rows):
        taken = [each.name for each in crew]
        name = row.name or free_name(row.station, [*taken, *(each.name for each in rows)])
        if name.casefold() in map(str.casefold, taken):
            raise InputError(
                "crew", f"{quoted(name)} is already aboard. Try another name.", (at, "name")
            )
        if row.station == "pilot" and any(each.station == "pilot" for each in crew):
            raise InputError(
                "crew", "There is a pilot already. Try Copilot or Gunner.", (at, "station")
            )
        try:
            crew.append(row.person(name))
        except InputError as error:
            raise InputError("crew", error.message, (at, error.field, *error.within)) from None
    if all(each.station != "pilot" for each in crew):
        raise InputError("crew", "A ship needs a pilot. Try Pilot here.", (0, "station"))
    return tuple(crew)
