"""The controls that making and improving a character share."""

from collections.abc import Iterable, Sequence

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Option, Words
from rules_core.forms.form import Form
from rules_core.games.d6.careers.faults import Fault
from rules_core.games.d6.careers.learning import is_advanced, learnable
from rules_core.games.d6.careers.species import attribute_under
from rules_core.games.d6.rules.force.powers import Power
from rules_core.games.d6.rules.skills import parts_of, skill_name
from rules_core.render.citations import previewing, rule_link
from rules_core.render.html import Content, Html, tag
from rules_core.text import capitalised, listed


def titled(skill: str) -> str:
    """A skill's name at the head of a line."""
    return f"(A) {capitalised(skill)}" if is_advanced(skill) else capitalised(skill)


def learnable_options() -> Sequence[Option[str]]:
    return [
        Option(name, titled(name), name, capitalised(attribute_under(name) or ""))
        for name in learnable()
    ]


def _plain_options() -> Sequence[Option[str]]:
    return [each for each in learnable_options() if not parts_of(each.id)[1]]


class OwnSpecialisation(Form):
    skill = Choice("Skill", options=_plain_options, blank_label="Choose…").optional()
    speciality = Words("Specialised in", hint="Such as YT-1300 transports.")

    def check(self) -> None:
        if not self.skill:
            raise InputError("skill", "Choose the skill that it falls under.")
        if not self.speciality.strip():
            raise InputError("speciality", "Say what it is a specialisation in.")

    @property
    def name(self) -> str:
        return skill_name(f"{self.skill}: {self.speciality}")


def chips(label: str, *buttons: Content) -> Html:
    return tag("div.career__chips", buttons, role="group", aria_label=label)


def line(name: Content, figure: Content, *controls: Content, key: str) -> Html:
    """A name and its figure, with the buttons that change it."""
    return tag("div.career__line", tag("span", name), tag("b", figure), controls, data_item=key)


def power_line(power: Power, root: str, control: Html) -> Html:
    name = previewing("a.term", power.name, root + power.address, power.name, power.effect)
    skills = tag("small", capitalised(listed(power.skills)))
    return tag("div.career__line", tag("span", name, " ", skills), control, data_item=power.id)


def broken(faults: Iterable[Fault], root: str) -> Html | None:
    """Each broken rule, with its name."""
    lines = [
        tag("li", f"{each.text} (", rule_link(each.rule, root), ")", data_item=each.id)
        for each in faults
    ]
    return tag("ul.career__faults", lines, aria_label="Broken rules") if lines else None
