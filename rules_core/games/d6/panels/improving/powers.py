"""Learning Force powers, for points or with the pips that a Force skill has gained."""

from rules_core.errors import InputError
from rules_core.games.d6.careers.rises import cost_of_power, having_learnt
from rules_core.games.d6.panels.characters.choosing import power_line
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.force.learning import learnable, why_not
from rules_core.games.d6.rules.force.powers import POWERS, Power
from rules_core.panels import Change, Event, button, fold
from rules_core.panels.roster import about
from rules_core.render.html import Content, tag
from rules_core.text import counted, listed


def _price(points: int) -> str:
    return counted(points, "point") if points else "no points"


def draw(panel: CharacterRoster, who: Character) -> Content:
    def offer(power: Power) -> Content:
        points = cost_of_power(who, power)
        learn = button(
            _price(points) if points else "Free",
            "learn",
            about(who) | {"key": power.id},
            aria_label=f"Learn {power.name} for {_price(points)}",
            disabled=points > who.character_points,
        )
        return power_line(power, panel.root, learn)

    if not (powers := sorted(learnable(who), key=lambda it: it.name)):
        return None
    owed = f", with a pip in hand for {listed(who.power_pips)}" if who.power_pips else ""
    return fold(f"A new power{owed}", tag("div.career__groups", map(offer, powers)), key="powers")


def _learn(panel: CharacterRoster, event: Event) -> Changed:
    who, power = panel.concerned(event), POWERS[event.args["key"]]
    points = cost_of_power(who, power)
    too_dear = f"It costs {_price(points)}." if points > who.character_points else ""
    if why := why_not(who, power) or too_dear:
        raise InputError("", f"{who.name} can't learn {power.in_a_sentence}. {why}")
    said = f"{who.name} learns {power.in_a_sentence}, for {_price(points)}."
    return Change(panel.value.with_record(having_learnt(who, power)), said)


EVENTS = {"learn": _learn}
