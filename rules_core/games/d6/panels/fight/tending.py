"""What one tap sets for a fighter who was tapped in the strip: a wound, or what is asked."""

from collections.abc import Mapping

from rules_core.errors import InputError
from rules_core.fights.roster import about
from rules_core.fights.sheet import button_row
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.state import Fight, Reacts
from rules_core.games.d6.panels.fight.correcting import condition_texts, with_condition
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.injuries import INJURIES
from rules_core.panels import toggle
from rules_core.render.html import Content, Html

_REACTS: dict[Reacts, str] = {"helps": "When it helps", "ask": "Ask me", "never": "Never"}
_POINTS = {"no": "Only to stay in the fight", "yes": "After any roll"}


def draw(fight: Fight, who: Fighter) -> Content:
    def row(label: str, event: str, key: str, names: Mapping[str, str], chosen: str) -> Html:
        buttons = (
            toggle(name, event, about(who, **{key: id}), on=id == chosen, data_item=f"{key}-{id}")
            for id, name in names.items()
        )
        return button_row(label, buttons)

    habit, injuries = fight.habit_of(who), {each.id: each.name for each in INJURIES}
    reacts = f"{f'Every {who.group}' if who.group else who.name} dodges or parries"
    offered = "yes" if habit.offers_points else "no"
    return [
        row("Injury", "wound", "injury", injuries, who.state.id),
        row(reacts, "habit", "reacts", {str(id): it for id, it in _REACTS.items()}, habit.reacts),
        row("Offer Character Points", "habit", "points", _POINTS, offered)
        if who.character_points
        else None,
    ]


def wounded(fight: Fight, who: Fighter, injury: str) -> Fighter:
    """The fighter as “Change by hand” would leave them, with only the injury changed."""
    return with_condition(fight, who, condition_texts(fight, who) | {"injury": injury})


def set_habit(who: Fighter, args: Mapping[str, str], referee: Referee) -> None:
    habit, whom = referee.fight.habit_of(who), who.group or who.name
    if reacts := next((id for id in _REACTS if id == args.get("reacts")), None):
        habit = habit._replace(reacts=reacts)
        text = f"{whom}'s reactions: {_REACTS[reacts].lower()}."
    elif (points := args.get("points", "")) in _POINTS:
        habit = habit._replace(offers_points=points == "yes")
        text = f"{whom} is offered Character Points {_POINTS[points].lower()}."
    else:
        raise InputError("", "That is no longer one of the choices.")
    referee.fight = referee.fight.with_habit(who, habit)
    referee.asker.corrected({}, {})
    referee.tell(text, "habit", who.id)
