"""The fields that describe a whole ship: its figures, its weapons and its crew."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, get_args

from rules_core.errors import BadValueError, InputError
from rules_core.forms.fields import Choice, Switch, Whole, Words, one_of, rows_of
from rules_core.forms.form import Field, Form
from rules_core.forms.row_field import Rows
from rules_core.games.snap_roll.forms.fields import (
    agility_field,
    craft_threshold_field,
    handling_field,
    pilot_options,
    qualities_field,
    ranks_field,
    ranks_in,
    talents_field,
    talents_text,
    threshold_field,
    titled,
)
from rules_core.games.snap_roll.rules.crew import (
    CHARACTERISTIC_OF,
    FLYING_SKILLS,
    SKILLS,
    STATIONS,
    Crew,
    Skill,
    Training,
    free_name,
    unlisted_training,
)
from rules_core.games.snap_roll.rules.frames import ZONES, Frame
from rules_core.games.snap_roll.rules.limits import MOST_CREW, MOST_DAMAGE, MOST_STAT, MOST_WEAPONS
from rules_core.games.snap_roll.rules.ranges import BANDS
from rules_core.games.snap_roll.rules.snap import PROTECTIONS
from rules_core.games.snap_roll.rules.vehicles import VEHICLES, Flying
from rules_core.games.snap_roll.rules.weapons import NO_QUALITIES, WEAPONS, Arc, Gun, Weapon
from rules_core.tables.library import per_edition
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
    "massive": "Massive rating",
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
        "qualities": replace(gun, limited_ammo=0).qualities or NO_QUALITIES,
        "shots": str(gun.limited_ammo),
    }


def _like(weapon: Weapon) -> dict[str, str]:
    """The table gives a launcher no shots, so it starts with what most stock craft carry."""
    shots = weapon.limited_ammo or _usual_shots().get(weapon.name, 0)
    return _weapon_texts(Gun.of(weapon)) | {"shots": str(shots)}


@per_edition
def _usual_shots() -> dict[str, int]:
    loads: dict[str, Counter[int]] = {}
    for gun in (gun for vehicle in VEHICLES for gun in vehicle.guns):
        loads.setdefault(gun.name, Counter())[gun.limited_ammo] += 1
    return {name: counts.most_common(1)[0][0] for name, counts in loads.items()}


class WeaponRow(Form):
    like = Choice(
        "Start from", options=rows_of(WEAPONS), fills=_like, blank_label="Custom"
    ).optional()
    name = ShortName("Weapon", "Laser")
    damage = Whole("Damage", "6", high=MOST_DAMAGE)
    critical = Whole("Critical rating", "3", high=MOST_STAT, hint="Give 0 if it does no damage.")
    range = Choice("Range", "close", options=titled(BANDS))
    qualities = qualities_field()
    shots = Whole("Shots", "0", high=MOST_DAMAGE, hint="Leave 0 if it never runs out.")
    count = Whole("Mounts", "1", low=1, high=MOST_DAMAGE, hint="Each fires once a round.")
    arcs = ArcsField("Fire arcs", "fore", hint="Such as fore, aft, or all.")
    turret = Switch("In a turret", "no")

    def check(self) -> None:
        if self.shots and self.qualities.limited_ammo not in (0, self.shots):
            raise InputError(
                "qualities", "Its Limited Ammo differs from its Shots. Give only Shots."
            )

    @property
    def gun(self) -> Gun:
        keys = ("name", "damage", "critical", "range", "count", "arcs", "turret")
        limit: dict[str, Any] = {"limited_ammo": self.shots or self.qualities.limited_ammo}
        return Gun(**{key: getattr(self, key) for key in keys}, **self.qualities.ratings | limit)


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


_IN_VIEW: dict[Skill, str] = {
    it: CHARACTERISTIC_OF[it] for it in SKILLS if it in ("mechanics", "cool", "vigilance")
}
"""Anyone may have to roll these, so they have fields of their own, as their characteristics do."""
_OTHER_SKILLS = [skill for skill in SKILLS if skill not in (*FLYING_SKILLS, *_IN_VIEW)]


class SkillRow(Form):
    skill = Choice("Skill", _OTHER_SKILLS[0], options=titled(_OTHER_SKILLS))
    characteristic = agility_field("Its characteristic", "3")
    ranks = ranks_field("Ranks", "1")


_SKILLS = Rows(
    "Other skills",
    row=SkillRow,
    noun="skill",
    most=len(_OTHER_SKILLS),
    distinct=True,
    cell_separator=":",
    fold=_MORE,
)


FIGURES = (
    "station",
    "agility",
    "gunnery",
    "piloting",
    "strain",
    "protection",
    "adversary",
    "rival",
)
"""The fields that are attributes of `Crew`, as they stand."""


class SkillsField(Field[tuple[Skill, ...]]):
    def parse(self, text: str) -> tuple[Skill, ...]:
        words = set(re.findall(r"\w+", text.lower())) - {"and", "none"}
        if not words <= set(SKILLS):
            raise BadValueError(f"The skills are {listed(SKILLS)}. Try “{self.default}”, or none.")
        return tuple(skill for skill in SKILLS if skill in words)


def require_free_name(name: str, aboard: Iterable[str], key: str) -> None:
    """Refuses a name that someone else aboard has, as a fault in the field of that key."""
    if name.casefold() in map(str.casefold, aboard):
        raise InputError(key, f"{quoted(name)} is already aboard. Try another name.")


class CrewRow(Form):
    name = ShortName("Their name", hint="It may be left blank.")
    station = Choice("Station", "gunner", options=titled(STATIONS))
    agility = agility_field(default="3")
    gunnery = ranks_field("Gunnery ranks")
    piloting = ranks_field("Piloting ranks")
    strain = threshold_field("Strain threshold", str(Crew.strain))
    protection = Choice(
        "Protection from Snap Roll strain", "none", options=one_of(PROTECTIONS), fold=_MORE
    )
    adversary = ranks_field("Adversary rating", "0", fold=_MORE)
    rival = Switch("A rival: strain counts as wounds", "no", fold=_MORE)
    skills = _SKILLS.optional()
    intellect = agility_field("Characteristic for Mechanics", "2")
    mechanics = ranks_field("Mechanics ranks", "0", hint="They are used for repairs.")
    presence = agility_field("Characteristic for Cool", "2")
    cool = ranks_field("Cool ranks", "0", hint="For initiative, when ready for a fight.")
    willpower = agility_field("Characteristic for Vigilance", "2")
    vigilance = ranks_field("Vigilance ranks", "0", hint="For initiative, when surprised.")
    talents = talents_field()
    cunning = agility_field(
        "Cunning", "2", fold=_MORE, hint="Full Throttle lasts this many rounds."
    )
    group_skills = SkillsField(
        "Group skills", ", ".join(FLYING_SKILLS), fold=_MORE, hint="These are only for minions."
    )

    def person(self, name: str) -> Crew:
        own = {key: getattr(self, key) for key in (*FIGURES, "group_skills")}
        plain = Crew(name=name, cunning=self.cunning, talents=ranks_in(self.talents), **own)
        skills = {}
        for skill, characteristic in _IN_VIEW.items():
            training = Training(getattr(self, characteristic), getattr(self, skill))
            # Left as it starts, it is not given, and so an astromech keeps a droid's Mechanics.
            if training not in (unlisted_training(), plain.training(skill)):
                skills[skill] = training
        for at, row in enumerate(self.skills or ()):
            if row.skill in skills:
                twice = f"{row.skill.capitalize()} is given twice. Remove one."
                raise InputError("skills", twice, (at, "skill"))
            skills[row.skill] = Training(row.characteristic, row.ranks)
        return replace(plain, skills=skills)

    def joining(self, crew: Sequence[Crew], reserved: Sequence[str] = ()) -> Crew:
        """Whoever has no name is called after their station, and by none that is `reserved`."""
        taken = [each.name for each in crew]
        name = self.name or free_name(self.station, [*taken, *reserved])
        require_free_name(name, taken, "name")
        if self.station == "pilot" and any(each.station == "pilot" for each in crew):
            raise InputError("station", "There is a pilot already. Try Copilot or Gunner.")
        return self.person(name)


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
        if skill not in _IN_VIEW
    ]
    texts = {key: str(getattr(person, key)) for key in ("name", "cunning", *FIGURES)}
    texts["group_skills"] = ", ".join(person.group_skills) or "none"
    texts["talents"] = talents_text(person.talents)
    for skill, characteristic in _IN_VIEW.items():
        texts[characteristic], texts[skill] = map(str, person.training(skill))
    return texts | {"rival": "yes" if person.rival else "no", "skills": _SKILLS.join(skills)}


@cache
def newcomer_form(flying: Flying) -> type[CrewRow]:
    """Someone who comes aboard a craft of this kind, and may start from a ready-made pilot."""

    class Newcomer(CrewRow):
        like = Choice(
            "Start from",
            options=pilot_options,
            fills=lambda pilot: person_texts(pilot.seated(flying)),
            fills_are_examples=True,
            blank_label="Nobody",
        ).optional()
        fields = {"like": like, **CrewRow.fields}  # noqa: RUF012

    return Newcomer


def crew_from(rows: Sequence[CrewRow]) -> tuple[Crew, ...]:
    crew: list[Crew] = []
    for at, row in enumerate(rows):
        try:
            crew.append(row.joining(crew, [each.name for each in rows]))
        except InputError as error:
            raise InputError("crew", error.message, (at, error.field, *error.within)) from None
    if all(each.station != "pilot" for each in crew):
        raise InputError("crew", "A ship needs a pilot. Try Pilot here.", (0, "station"))
    return tuple(crew)
