"""One skill, rolled by the whole party against a number, a rung or some opponents."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rules_core.errors import InputError
from rules_core.forms.fields import Choice, Option, Whole
from rules_core.forms.form import Form, form_of
from rules_core.games.d6.forms.task_fields import OppositionField, difficulty_text
from rules_core.games.d6.forms.wording import margin_in_words
from rules_core.games.d6.panels.characters.editor import skill_options
from rules_core.games.d6.panels.characters.roster import Changed, CharacterRoster
from rules_core.games.d6.panels.sheet.section import OpenSheet
from rules_core.games.d6.panels.sheet.thrown import Rolled, buying
from rules_core.games.d6.rules.attempts import Attempt, Together
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.rules.rolls import Cause, Roll, throw
from rules_core.games.d6.rules.skills import ATTRIBUTES, listed_skill, parts_of
from rules_core.games.d6.rules.tasks import USES, Ladder, Rung, SkillTask
from rules_core.panels import Change, Event, button, toggle
from rules_core.panels.roster import about
from rules_core.render.canvas import Canvas, draw
from rules_core.render.html import Content, Html, tag
from rules_core.text import capitalised, listed

LINK_KEYS = ("skill", "task", "against", "opponents")
_USUAL_SKILLS = ("perception", "search", "sneak")
_MOST_OPPONENTS = 20
_ROLLED = "rolled "
"""With a character's id, the key of their roll in the view."""


def _skills() -> Sequence[Option[str]]:
    attributes = (Option(name, name.capitalize(), str(name), "Attributes") for name in ATTRIBUTES)
    return [*attributes, *skill_options()]


class _Skill(Form):
    skill = Choice("Or any other skill", options=_skills, blank_label="Choose…").optional()


class _Terms(Form):
    against = OppositionField("Difficulty, or their dice", "Moderate")
    opponents = Whole("How many roll those dice", "1", low=1, high=_MOST_OPPONENTS)


def _ladders(skill: str) -> list[Ladder]:
    row = listed_skill(skill)
    return USES[row.id].own_ladders if row and row.id in USES.by_id else []


def _set_to(task: SkillTask | None) -> dict[str, str]:
    return {"task": task.id if task else "", "against": difficulty_text(task) if task else ""}


class GroupRoll:
    """The view has the `skill`, the `task`, what it is `against`, the `opponents` and who is `out`.

    `within` is a specialisation of the skill, for those who have it.
    Once it is rolled, `totals` has the opponents', or else the difficulty.
    """

    def __init__(self, panel: CharacterRoster, view: Mapping[str, str] | None = None) -> None:
        self.panel, self.view = panel, view or panel.view
        self.skill = self.view.get("skill", "")
        self.party = [who for who in panel.value.members if who.party]
        self.out = set(self.view.get("out", "").split())
        self.tasks = {task.id: task for ladder in _ladders(self.skill) for task in ladder.tasks}

    @cached_property
    def terms(self) -> _Terms:
        return _Terms({key: self.view.get(key, "") for key in _Terms.fields})

    @property
    def is_opposed(self) -> bool:
        return isinstance(self.terms.against, Code)

    @property
    def rung(self) -> Rung | None:
        return task.rung if (task := self.tasks.get(self.view.get("task", ""))) else None

    @cached_property
    def attempts(self) -> dict[str, Attempt]:
        """By id, for those who take part."""
        given = self.terms.against
        against = (given,) * self.terms.opponents if isinstance(given, Code) else given
        return {
            who.record_id: Attempt(self._roll_of(who), against, self.panel.wild, self.rung)
            for who in self.party
            if who.record_id not in self.out
        }

    def _roll_of(self, who: Character) -> Roll:
        if ability := who.ability(self.view.get("within") or self.skill):
            return OpenSheet(self.panel, who).roll_of(ability)
        return Roll(self.skill, Code(0), (Cause("untrained", "untrained", "", bars=True),))

    def act(self, event: Event) -> Changed | None:
        """What an event does, if it is one of the group's roll."""
        unrolled = {key: "" for key in self.view if key == "totals" or key.startswith(_ROLLED)}
        match event.name:
            case "skill":
                skill = event.args.get("skill") or _Skill(event.inputs).skill or ""
                skill = "" if event.args.get("skill") == self.skill else skill
                usual = next((ladder.usual_task for ladder in _ladders(skill)), None)
                chosen = {"skill": skill, "opponents": "", "within": ""}
                return Change(view=unrolled | _set_to(usual) | chosen)
            case "within":
                name = event.args["key"]
                return Change(view=unrolled | {"within": name * (name != self.view.get("within"))})
            case "link" if "skill" in event.args:
                linked = {key: event.args.get(key, "") for key in LINK_KEYS}
                _Skill({"skill": linked["skill"]})
                _Terms({key: linked[key] for key in _Terms.fields})
                return Change(view=unrolled | linked | {"out": "", "within": ""})
            case "terms":
                return Change(view=unrolled | self._with_terms(event.inputs))
            case "sit-out":
                return Change(view={"out": " ".join(sorted(self.out ^ {event.args["id"]}))})
            case "roll-all":
                return Change(view=unrolled | self._thrown(event))
            case "buy-for":
                who = self.panel.concerned(event)
                return buying(OpenSheet(self.panel, who), _ROLLED + who.record_id)
        return None

    def _with_terms(self, inputs: Mapping[str, str]) -> dict[str, str]:
        """Another task brings its difficulty. Dice for a task with a band set the task aside."""
        task = self.tasks.get(inputs.get("task", ""))
        if task and task.id != self.view.get("task"):
            return _set_to(task)
        texts = {key: inputs.get(key, "") for key in _Terms.fields}
        fits = task and bool(task.rung.against) == isinstance(_Terms(texts).against, Code)
        return texts | {"task": task.id if task and fits else ""}

    def _thrown(self, event: Event) -> dict[str, str]:
        if not (self.skill and self.attempts):
            raise InputError("", "Choose a skill, and someone to roll it.")
        wild, against = self.panel.wild, self.terms.against
        if isinstance(against, Code):
            totals = [throw(against, wild, event.random).total for _ in range(self.terms.opponents)]
        else:
            totals = [against.number]
        rolls = {
            _ROLLED + id: json.dumps(Rolled.of(attempt.roll, self.skill, wild, event.random))
            for id, attempt in self.attempts.items()
        }
        return rolls | {"totals": json.dumps(totals)}

    def draw(self) -> Content:
        chips = (
            toggle(capitalised(name), "skill", {"skill": name}, on=name == self.skill)
            for name in _USUAL_SKILLS
        )
        other = {"skill": "" if self.skill in _USUAL_SKILLS else self.skill}
        return tag(
            "section.group-roll",
            tag("h2", "Roll for everyone"),
            tag("div.panel__actions", chips, role="group", aria_label="Skill"),
            self.panel.form("skill", _Skill, other, live=True),
            [self._specialisations(), self._terms_form(), self._outcome()] if self.skill else None,
        )

    def _specialisations(self) -> Content:
        had = {name: parts_of(name) for who in self.party for name in who.skills}
        chips = [
            toggle(capitalised(name), "within", {"key": name}, on=name == self.view.get("within"))
            for name, (skill, specialisation) in sorted(had.items())
            if specialisation and skill == self.skill
        ]
        line = tag("div.panel__actions", chips, role="group", aria_label="Specialisation")
        return line if chips else None

    def _terms_form(self) -> Html:
        options = [
            Option(id, task.rung.name, id, task.ladder.name) for id, task in self.tasks.items()
        ]
        task = Choice("Task", options=lambda: options, blank_label="Something else").optional()
        fields = {"task": task, **_Terms.fields}
        shown = {"task": bool(options), "against": True, "opponents": self.is_opposed}
        form = form_of({key: field for key, field in fields.items() if shown[key]})
        texts = {key: self.view[key] for key in form.fields if key in self.view}
        return self.panel.form("terms", form, texts, live=True, fleeting=True)

    def _outcome(self) -> Html:
        totals: list[int] = json.loads(self.view.get("totals", "[]"))
        odds = "Nobody is taking part."
        if self.attempts:
            together = Together.of(list(self.attempts.values()))
            odds = f"All succeed {together.all} of the time, and at least one {together.any}."
        return tag(
            "div",
            tag("ul.group-roll__lines", (self._line(who, totals) for who in self.party)),
            tag("p", odds),
            tag("p", tag("b", self._verdict(totals)) if totals else None, role="status"),
            button(
                "Roll again" if totals else f"Roll {self.skill}",
                "roll-all",
                style="chip chip--main",
                disabled=not self.attempts,
            ),
            data_keep_in_view=not self.view.get("asking") and not self.view.get("rolled"),
        )

    def _rolled(self, who: Character) -> Rolled | None:
        if who.record_id in self.out:
            return None
        return Rolled.on(OpenSheet(self.panel, who), _ROLLED + who.record_id)

    def _succeeds(self, rolled: Rolled, totals: Sequence[int]) -> bool:
        needs = self.rung.needs if self.rung else 0
        return bool(rolled.code) and rolled.fell.total - max(totals) >= needs

    def _verdict(self, totals: Sequence[int]) -> str:
        rolls = [(who, rolled) for who in self.party if (rolled := self._rolled(who))]
        failed = [who.name for who, rolled in rolls if not self._succeeds(rolled, totals)]
        result = f"{listed(failed)} {'fail' if failed[1:] else 'fails'}."
        if len(failed) in (0, len(rolls)):
            result = "Everyone fails." if failed else "Everyone succeeds."
        who = "The opponents roll" if totals[1:] else "The opponent rolls"
        return f"{who} {listed(map(str, totals))}. {result}" if self.is_opposed else result

    def _line(self, who: Character, totals: Sequence[int]) -> Html:
        attempt, rolled = self.attempts.get(who.record_id), self._rolled(who)
        name = toggle(who.name, "sit-out", about(who), on=bool(attempt), style="group-roll__who")
        odds: Content = "sits this out"
        if attempt and rolled and rolled.code:  # Their dice may have changed since.
            attempt = replace(attempt, own=Roll(self.skill, rolled.dice))
        if attempt and (bar := attempt.roll.barred_by):
            odds = f"is {bar.name}"
        elif attempt:
            odds = [f"{attempt.roll} ", tag("b", attempt.success.percent(0))]
        result = self._result(who, rolled, totals) if rolled and rolled.code else None
        return tag("li", name, tag("span", odds), result, data_item=f"roll-{who.record_id}")

    def _result(self, who: Character, rolled: Rolled, totals: Sequence[int]) -> Content:
        total, shows = rolled.fell.total, rolled.step.shows
        succeeds = self._succeeds(rolled, totals)
        words = margin_in_words(total - max(totals), self.rung.needs if self.rung else 0)
        can_buy = not succeeds and rolled.can_buy(OpenSheet(self.panel, who))
        label = f"Spend a point: {who.name}"
        return [
            tag(
                f"span.group-roll__result.{'good' if succeeds else 'bad'}",
                tag("b", str(total), data_total=total),
                f" {words}",
            ),
            tag(
                "div.group-roll__dice",
                draw(shows, Canvas(self.panel.root)) if shows else None,
                button("Spend a point", "buy-for", about(who), aria_label=label)
                if can_buy
                else None,
            ),
        ]
