"""The tray at the foot of the sheet: the dice as they fell, and what can follow from them."""

from rules_core.games.d6.forms.from_sheets import as_skill_roll, question
from rules_core.games.d6.forms.wording import margin_in_words
from rules_core.games.d6.panels.sheet.section import OpenSheet, Section
from rules_core.games.d6.panels.sheet.thrown import PUT_AWAY, Rolled, buying
from rules_core.games.d6.rules.attempts import Attempt
from rules_core.games.d6.rules.characters import Ability
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.effects import FORCE_POINT, free_effects, upkeep_of
from rules_core.games.d6.rules.rolls import Roll
from rules_core.games.d6.rules.skills import listed_skill
from rules_core.games.d6.rules.tasks import USES, Rung
from rules_core.panels import Change, fold
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.tables.rulebook import rule
from rules_core.text import capitalised


def rungs_of(skill: str) -> dict[str, Rung]:
    """By id: the rungs with a band of the skill's first ladder, or else the bands themselves."""
    row = listed_skill(skill)
    use = USES.by_id.get(row.id) if row else None
    ladder = next(iter(use.own_ladders), None) if use else None
    own = {task.id: task.rung for task in ladder.tasks if task.rung.band} if ladder else {}
    return own or {band.id: Rung(id=band.id, name=band.name, band=band.id) for band in BANDS}


def tray(sheet: OpenSheet, title: Content, *content: Content) -> Html:
    return tag(
        "section.sheet.tray-of-dice.not-printed",
        tag(
            "div.sheet__head",
            tag("h3", title, aria_live="polite"),
            sheet.button("Close", "put-away"),
        ),
        content,
        aria_label="The roll",
        data_keep_in_view=True,
    )


def _rungs(sheet: OpenSheet, rolled: Rolled, ability: Ability) -> Html:
    def line(id: str, rung: Rung) -> Html:
        needed = rung.needed
        chance = Attempt(Roll("", rolled.dice), needed, rolled.wild, rung).success.percent(0)
        margin = rolled.fell.total - needed.number
        return tag(
            "li",
            tag("span", f"{rung.name} ({needed.number})"),
            tag("small", chance),
            tag(
                f"b.{'good' if margin >= rung.needs else 'bad'}",
                capitalised(margin_in_words(margin, rung.needs)),
            ),
            data_item=id,
        )

    has = sheet.acting.has
    inputs = as_skill_roll(sheet.who, ability) | {
        "actions": str(sheet.actor.actions + upkeep_of(sheet.who.powers_up)),
        "force_point": "yes" if has(FORCE_POINT) else "",
        "effects": ",".join(it.id for it in free_effects() if has(it.id)),
        "wild": rolled.wild,
    }
    return fold(
        "What it achieves, and the odds",
        tag("ul.reached", (line(*each) for each in rungs_of(ability.name).items())),
        tag("a.chip", "Modifiers and opponents", href=sheet.root + question("d6-roll", inputs)),
    )


def roll_tray(
    sheet: OpenSheet, rolled: Rolled, verdict: str, main: Content, *more: Content
) -> Html:
    """A roll with what it means, its `main` button, and the offer of a Character Point."""
    name, told = capitalised(rolled.name), capitalised(rolled.told)
    if not rolled.code:
        return tray(sheet, name, tag("p.sheet__note", told))
    total, step = rolled.fell.total, rolled.step
    left = tag("span", f"{sheet.who.character_points} left")
    buy = sheet.button(["Spend a Character Point ", left], "buy") if rolled.can_buy(sheet) else None
    return tray(
        sheet,
        [f"{name} ", tag("b", str(total), data_total=total)],
        draw(step.shows, Canvas(sheet.root)) if step.shows else None,
        tag("p.sheet__note", f"{told} {step.text}"),
        tag("p", tag("b", verdict)) if verdict else None,
        tag("div.panel__actions", buy, main) if buy or main else None,
        more,
    )


def _draw(sheet: OpenSheet) -> Content:
    rolled = Rolled.on(sheet)
    if sheet.view.get("asking") or not rolled or "drawn_by" in rolled.about:
        return None
    about = rolled.about
    ability = sheet.who.ability(about["skill"]) if "skill" in about else None
    return roll_tray(
        sheet,
        rolled,
        "",
        None,
        tag("p", rule(about["rule"]).text) if "rule" in about else None,
        _rungs(sheet, rolled, ability) if ability and rolled.code else None,
    )


SECTION = Section(
    _draw,
    {"buy": lambda sheet, _: buying(sheet), "put-away": lambda _, __: Change(view=PUT_AWAY)},
)
