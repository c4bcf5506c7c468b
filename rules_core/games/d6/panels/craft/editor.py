"""The form that edits a whole craft, and the one that fills its stations."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.errors import InputError
from rules_core.fights.fields import as_texts
from rules_core.forms.fields import (
    Choice,
    Option,
    Paragraphs,
    Switch,
    Whole,
    Words,
    one_of,
    rows_of,
)
from rules_core.forms.form import Field, Form, form_of
from rules_core.forms.row_field import Rows
from rules_core.games.d6.forms.combat_fields import circumstances
from rules_core.games.d6.forms.craft_fields import CRAFT_TYPES, GUN_KINDS, GunRangesField
from rules_core.games.d6.forms.fields import AnyCodeField, CodeField
from rules_core.games.d6.rules.craft.guns import Gun, Mounts
from rules_core.games.d6.rules.craft.models import EVERY_SKILL, USUAL_SCALES, Craft, usual_skills
from rules_core.games.d6.rules.gear import MOST_COUNTED
from rules_core.games.d6.rules.scale import SCALES
from rules_core.games.d6.rules.skills import SKILLS, skill_name
from rules_core.panels.kept_choice import keeping
from rules_core.panels.roster import Name
from rules_core.text import quoted

_MORE, _GUN_MORE = "Its usual crew, cover and notes", "Its kind, skill, crew and shots"
_BY_ID = ("scale", "cover", "passenger_cover")


class _Arcs(Field[Mounts]):
    def parse(self, text: str) -> Mounts:
        return Mounts.parse(text)


def _skills(*more: Option[str]) -> Callable[[], Sequence[Option[str]]]:
    def options() -> Sequence[Option[str]]:
        rows = (row for row in SKILLS if row.attribute in ("mechanical", "dexterity"))
        return [*more, *(Option(row.key, row.name, row.key, row.falls_under) for row in rows)]

    return options


def _values(form: Form, **instead: object) -> dict[str, Any]:
    """A row is held by its id."""
    values = {key: getattr(form, key) for key in form.fields}
    ids = {key: values[key].id if values[key] else "" for key in _BY_ID if key in values}
    return values | ids | instead


class GunRow(Form):
    name = Name("Weapon")
    damage = CodeField("Damage", "4D")
    fire_control = AnyCodeField("Fire control").optional()
    ranges = GunRangesField(
        "Ranges", hint="Short, medium and long range, such as 1-3/12/25."
    ).optional()
    arcs = _Arcs(
        "Fire arcs", "front", hint="Where it can fire, such as “turret” or “2 front, 1 back”."
    )
    kind = Choice("Kind of weapon", "laser", options=one_of(GUN_KINDS), fold=_GUN_MORE)
    skill = Choice(
        "Its skill", options=_skills(), own=skill_name, blank_label="The usual one", fold=_GUN_MORE
    ).optional()
    specialisation = Words("Specialisation that covers it", fold=_GUN_MORE)
    crew = Whole(
        "Gunners needed",
        "0",
        high=MOST_COUNTED,
        hint="With none, the pilot fires it.",
        fold=_GUN_MORE,
    )
    count = Whole("How many", "1", low=1, high=MOST_COUNTED, fold=_GUN_MORE)
    shots = Whole("Shots carried, if limited", high=MOST_COUNTED, fold=_GUN_MORE).optional()
    scale = keeping(
        Choice(
            "Its scale",
            options=rows_of(SCALES),
            blank_label="The same as the craft's",
            fold=_GUN_MORE,
        )
    ).optional()
    fire_linked = Switch("Fire-linked", "no", fold=_GUN_MORE)
    batteries = Switch("Its arcs count batteries, not single guns", "no", fold=_GUN_MORE)
    note = Words("Note", fold=_GUN_MORE)


class CrewSkillRow(Form):
    skill = Choice(
        "Skill",
        EVERY_SKILL,
        options=_skills(Option(EVERY_SKILL, "Every skill", EVERY_SKILL)),
        own=skill_name,
    )
    code = CodeField("Dice", "4D")


class CraftSheet(Form):
    name = Name("Name")
    type = Choice(
        "Kind of craft",
        "starship",
        options=one_of(CRAFT_TYPES),
        fills=lambda type: {"scale": USUAL_SCALES[type], "skill": usual_skills(type)[0]},
        fills_are_examples=True,
    )
    scale = keeping(Choice("Scale", options=rows_of(SCALES)))
    skill = Choice("Pilot's skill", options=_skills(), own=skill_name)
    hull = AnyCodeField("Hull or body strength", "3D")
    shields = AnyCodeField("Shields").optional()
    manoeuvrability = AnyCodeField("Manoeuvrability").optional()
    move = Whole(
        "Move or Space",
        "4",
        high=MOST_COUNTED,
        hint="A vehicle's Move in metres, or a starship's Space in units.",
    )
    weapons = Rows("Weapons", row=GunRow, noun="weapon", most=30, starts_blank=True).optional()
    crew_skills = Rows(
        "Its usual crew",
        row=CrewSkillRow,
        noun="skill",
        most=30,
        fold=_MORE,
        hint="To seat saved characters, save the craft and then tap Crew.",
    ).optional()
    specialisation = Words("Specialisation that covers it", fold=_MORE)
    hull_from_back = AnyCodeField("Hull when hit from behind", fold=_MORE).optional()
    cover = keeping(
        Choice(
            "Cover for the pilot", options=circumstances("solid"), blank_label="Full", fold=_MORE
        )
    ).optional()
    passenger_cover = keeping(
        Choice(
            "Cover for a passenger",
            options=circumstances("solid"),
            blank_label="The same as the pilot's",
            fold=_MORE,
        )
    ).optional()
    notes = Paragraphs("Notes", fold=_MORE)

    def craft(self) -> Craft:
        """Its crew is no part of the form."""
        skills = {}
        for index, row in enumerate(self.crew_skills or ()):
            if row.skill in skills:
                message = f"{quoted(row.skill)} is given twice. Remove one."
                raise InputError("crew_skills", message, (index, "skill"))
            skills[row.skill] = row.code
        weapons = tuple(
            Gun(**_values(row, skill=row.skill or self._gunnery(row))) for row in self.weapons or ()
        )
        return Craft(**_values(self, crew_skills=skills, weapons=weapons))

    def _gunnery(self, row: GunRow) -> str:
        return usual_skills(self.type, (row.scale or self.scale).id)[1]


def _texts(form: type[Form], values: Mapping[str, object]) -> dict[str, str]:
    return as_texts({key: values[key] for key in form.fields})


def texts_of(craft: Craft) -> dict[str, str]:
    rows = {
        "weapons": [_texts(GunRow, vars(gun)) for gun in craft.weapons],
        "crew_skills": [
            {"skill": name, "code": str(code)} for name, code in craft.crew_skills.items()
        ],
    }
    lists = {key: field for key, field in CraftSheet.fields.items() if isinstance(field, Rows)}
    return _texts(CraftSheet, vars(craft) | {key: lists[key].join(rows[key]) for key in rows})


def crew_texts(craft: Craft) -> dict[str, str]:
    guns = {f"gunner_{place}": gun.gunner for place, gun in enumerate(craft.weapons)}
    return {"pilot": craft.pilot, **guns, "shield_operator": craft.shield_operator}


def crew_form(craft: Craft, names: Mapping[str, str]) -> type[Form]:
    """`names` has the saved characters', by id."""

    def station(label: str, otherwise: str) -> Field[str | None]:
        return Choice(label, options=one_of(names), blank_label=otherwise).optional()

    stations = {"pilot": station("Pilot", "Its usual crew")}
    for place, gun in enumerate(craft.weapons):
        stations[f"gunner_{place}"] = station(
            gun.name, "Its usual crew" if gun.crew else "The pilot"
        )
    if craft.has_shields:
        stations["shield_operator"] = station("Shields", "The pilot")
    return form_of(stations)


def with_crew(craft: Craft, names: Mapping[str, str | None]) -> Craft:
    """`names` has the keys of `crew_texts`."""
    return replace(
        craft,
        pilot=names.get("pilot") or "",
        shield_operator=names.get("shield_operator") or "",
        weapons=tuple(
            replace(gun, gunner=names.get(f"gunner_{place}") or "")
            for place, gun in enumerate(craft.weapons)
        ),
    )


def without_hand(craft: Craft, record_id: str) -> Craft:
    seats = crew_texts(craft)
    return with_crew(craft, {station: id for station, id in seats.items() if id != record_id})


def rearmed(new: Craft, old: Craft) -> Craft:
    """A weapon's damage and spent shots are held by its place, which an edit may have moved."""
    places = {str(was): str(now) for was, now in new.places_after(old).items()}

    def moved(counts: Mapping[str, int]) -> dict[str, int]:
        keys = ((*key.partition(" "), count) for key, count in counts.items())
        return {places[at] + gap + mount: count for at, gap, mount, count in keys if at in places}

    damage = new.damage and replace(new.damage, guns_lost=moved(new.damage.guns_lost))
    return replace(new, damage=damage, shots_used=moved(new.shots_used))
