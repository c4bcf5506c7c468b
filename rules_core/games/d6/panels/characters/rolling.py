"""A skill that was tapped on a sheet: its dice as things stand, its odds, and a roll of them."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from rules_core.forms.form import Form
from rules_core.forms.report import Stat, Stats
from rules_core.games.d6.forms.fields import WILD
from rules_core.games.d6.forms.from_sheets import question
from rules_core.games.d6.forms.wording import thrown
from rules_core.games.d6.rules.characters import Ability, Character
from rules_core.games.d6.rules.codes import Code, short_form
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.penalties import Penalty, dice_lost, penalties, penalties_in_words
from rules_core.games.d6.rules.rolls import Wild, throw, totals
from rules_core.panels import button
from rules_core.render.blocks import steps
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag


class WildRuling(Form):
    wild = WILD


class Try(NamedTuple):
    """One action with a skill, with wounds and armour counted."""

    who: Character
    ability: Ability

    @property
    def penalties(self) -> list[Penalty]:
        return penalties(state=self.who.state, armour=self.ability.hindrance)

    @property
    def dice(self) -> Code | None:
        left = self.ability.code.less_dice(dice_lost(self.penalties))
        return left if left.can_be_rolled and self.who.state.can_act else None

    @property
    def working(self) -> str:
        label = self.ability.label
        listed = f"{label[:1].upper()}{label[1:]} {short_form(self.ability.code)}"
        if not self.who.state.can_act:
            return f"{listed}, but {self.who.name} is {self.who.state.name.lower()} and can't act."
        if self.penalties:
            listed += f", with {penalties_in_words(self.penalties)},"
        if not self.dice:
            return f"{listed} is too little to roll."
        leaves = f" leaves {self.dice}" if self.penalties else ""
        return f"{listed}{leaves}. These are the chances of meeting each difficulty."


def try_box(attempt: Try, seed: str, rulings: Mapping[str, str], root: str) -> Html:
    """`seed` is that of the roll to show, if one has been made."""
    wild: Wild = WildRuling({"wild": rulings.get("wild", "")}).wild
    body: Content = None
    if dice := attempt.dice:
        canvas, odds = Canvas(root), totals(dice, wild)
        chances = [Stat(f"{band.name} ({band.start})", odds.at_least(band.start)) for band in BANDS]
        fell = throw(dice, wild, Random(seed)) if seed else None
        address = root + question("d6-roll", {"dice": str(dice), "wild": wild})
        body = [
            draw(Stats(chances), canvas),
            tag(
                "div.panel__actions",
                button(f"Roll {dice}", "roll", style="chip chip--main"),
                tag("a.chip", "More odds", href=address),
            ),
            tag(
                "div",
                fell and steps([thrown("Your roll", dice, fell)], canvas),
                role="status",
                data_keep_in_view=bool(fell),
            ),
        ]
    return tag("div.character__try.not-printed", tag("p", attempt.working), body)
