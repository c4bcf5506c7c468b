"""Everything that a character could raise, each with its cost and what it does to the odds."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_core.games.d6.careers.learning import is_force_skill, learnable, usual_specialisations
from rules_core.games.d6.careers.rises import MOVE, Rise, ceiling_chance, rise_of, species_of
from rules_core.games.d6.careers.species import attribute_under, species_called
from rules_core.games.d6.panels.characters.choosing import OwnSpecialisation, chips, titled
from rules_core.games.d6.panels.characters.roster import CharacterRoster
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.difficulty import BANDS, Band
from rules_core.games.d6.rules.rolls import Roll, Wild
from rules_core.games.d6.rules.skills import ATTRIBUTES, SKILLS
from rules_core.panels import button, fold
from rules_core.panels.roster import about
from rules_core.probability import Chance
from rules_core.render.html import Content, tag
from rules_core.text import capitalised, counted

SENSITIVE = "force-sensitive"
"""The key of the one offer that is no `Rise`."""

_TAKEN_FOR_HUMAN = "These have a human's limits. For another's, edit the species on the sheet."


class Gain(NamedTuple):
    """The chance of reaching a band, before a rise and after it."""

    band: Band
    before: Chance
    after: Chance

    @property
    def shows(self) -> bool:
        """Whether the rise moves it by a whole per cent."""
        return self.before.percent(0) != self.after.percent(0)

    def __str__(self) -> str:
        return f"{self.before.percent(0)} → {self.after.percent(0)}"


def gains(who: Character, rise: Rise, wild: Wild) -> list[Gain]:
    """For someone unhurt and out of armour. Move has none."""
    if isinstance(rise.before, int) or isinstance(rise.after, int):
        return []
    bonus = who.bonus_to(rise.name)
    before, after = (
        Roll("", code.plus(bonus) if any(code) else code) for code in (rise.before, rise.after)
    )
    return [Gain(it, before.chance(it.start, wild), after.chance(it.start, wild)) for it in BANDS]


def ceiling_of(who: Character, rise: Rise, wild: Wild) -> tuple[Code, Chance] | None:
    """For an attribute: the species' maximum, and the chance of rising."""
    if rise.name not in ATTRIBUTES or isinstance(rise.after, int):
        return None
    maximum = Code(*species_of(who).most[rise.name])
    return maximum, ceiling_chance(rise.after, maximum, wild)


def step_of(rise: Rise) -> str:
    return f"{rise.before} → {rise.after}" if rise.before != Code(0) else f"new, at {rise.after}"


def _offer(panel: CharacterRoster, who: Character, name: str) -> Content:
    if not (rise := rise_of(who, name)):
        return None
    all_gains = gains(who, rise, panel.wild)
    best = max(all_gains, key=lambda it: float(it.after) - float(it.before), default=None)
    ceiling = ceiling_of(who, rise, panel.wild)
    notes = [
        "Already raised" if name in who.raised else "",
        f"{best.band.name} {best}" if best else "Metres a round",
        f"{ceiling[1].percent(0)} to rise" if ceiling else "",
    ]
    out_of_reach = rise.points > who.character_points or name in who.raised
    return button(
        [
            tag("span", tag("b", titled(name)), f" {step_of(rise)} "),
            tag("b", counted(rise.points, "point")),
            tag("small", " ", " · ".join(filter(None, notes))),
        ],
        "consider",
        about(who) | {"key": name},
        style="career__offer career__offer--far" if out_of_reach else "career__offer",
        data_item=name,
    )


def _choices(who: Character, label: str, names: Iterable[str]) -> Content:
    new = (name for name in names if name not in who.skills)
    return chips(label, (button(titled(it), "consider", about(who) | {"key": it}) for it in new))


def draw(panel: CharacterRoster, who: Character) -> Content:
    def offers(names: Iterable[str]) -> Content:
        return tag("div.career__groups", [_offer(panel, who, name) for name in names])

    own = sorted(name for name in who.skills if not is_force_skill(name))
    force = [row.key for row in SKILLS if not row.attribute]
    new_skills = (
        [
            tag("p.career__note", tag("b", capitalised(attribute))),
            _choices(
                who, attribute, (it for it in learnable() if attribute_under(it) == attribute)
            ),
        ]
        for attribute in who.attributes
    )
    usual = (name for skill in own for name in usual_specialisations(skill))
    sensitive = button("Become Force-sensitive", "consider", about(who) | {"key": SENSITIVE})
    return [
        tag("h3", "Skills"),
        offers(own),
        fold("A new skill", new_skills, key="new-skill"),
        fold(
            "A new specialisation",
            _choices(who, "Specialisations", usual),
            panel.form("specialise", OwnSpecialisation, submit="See the cost", args=about(who)),
            key="new-specialisation",
        ),
        tag("h3", "Attributes and Move"),
        offers([*who.attributes, MOVE]),
        None if species_called(who.species) else tag("p.career__note", _TAKEN_FOR_HUMAN),
        tag("h3", "The Force"),
        offers(name for name in force if who.force_sensitive or name in who.skills),
        None if who.force_sensitive else tag("div.panel__actions", sensitive),
    ]
