"""The questions before a power is rolled: which, on whom, how hard, and in how many rounds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from rules_core.fights.questions import BACK, OK, Answer, Lazy, Question
from rules_core.forms.fields import Choice, Option
from rules_core.forms.form import Form, form_of
from rules_core.games.d6.fight.force.rolling import casting_of
from rules_core.games.d6.fight.referee import Referee
from rules_core.games.d6.fight.targeting import any_targets, touchable
from rules_core.games.d6.forms import power_wording as words
from rules_core.games.d6.forms.power_form import use_form, use_in
from rules_core.games.d6.rules.combat.fighter import Fighter
from rules_core.games.d6.rules.combat.harm import in_a_new_round
from rules_core.games.d6.rules.combat.powers import actions_after
from rules_core.games.d6.rules.force.dark_side import warning
from rules_core.games.d6.rules.force.powers import Power, relationships
from rules_core.games.d6.rules.force.using import Casting, Use, fitting_case, usual_use
from rules_core.games.d6.rules.skills import ATTRIBUTES, SKILLS
from rules_core.probability import Chance
from rules_core.text import counted, listed, signed

T = TypeVar("T")
Pace = Literal["at-once", "slowly"]

_COORDINATED = ("dexterity", "strength", "technical")
_SKILLS_CHOSEN = 3


class Plan:
    """One use of a power, as its questions are answered."""

    def __init__(self, referee: Referee, who: Fighter, power: Power) -> None:
        self.referee, self.who, self.power = referee, who, power
        self.use = usual_use(power)

    def casting(self, use: Use, rolls: int = 1) -> Casting:
        """With so many of its rolls in this round, besides whatever else was declared."""
        who, finishes = self.who, rolls >= len(self.power.rolls)
        actions = max(who.declared, who.taken + rolls + finishes * actions_after(self.power))
        return casting_of(self.referee, who, self.power, use, actions - rolls)

    def at_once(self, use: Use) -> Chance:
        return self.casting(use, self.power.rolls_at_once).at_once

    def slowly(self, use: Use) -> Chance:
        later = casting_of(self.referee, in_a_new_round(self.who), self.power, use, 0)
        last = replace(later, actor=later.actor._replace(actions=actions_after(self.power)))
        first, *_ = self.casting(use).chances(1)
        for chance in (*later.chances(1)[1:-1], last.chances(1)[-1]):
            first &= chance
        return first

    def odds(self, use: Use | None = None) -> str:
        use = use or self.use
        now = self.at_once(use).percent(0)
        if self.power.rolls_at_once <= 1:
            return now
        return f"{now} in one round, {self.slowly(use).percent(0)} over {self.power.rolls_at_once}"

    def ask(self) -> Pace | None:
        """`None` if they think better of it."""
        steps: list[Callable[[], bool]] = [
            self._targets,
            self._cases,
            self._relationship,
            self._using,
        ]
        return self._pace() if all(step() for step in steps) else None

    def _question(
        self, key: str, title: str, answers: Sequence[Answer[T]], note: Lazy = ""
    ) -> Question[T | None]:
        about = [self.who.id, *self.use.targets]
        return Question(f"{key}:{self.who.id}", title, [*answers, BACK], note, about=about)

    def _filled(self, key: str, title: str, form: type[Form], texts: Mapping[str, str]) -> Any:
        """A form as it is filled in, or `None` if they go back."""
        question = self._question(key, title, [OK])
        return self.referee.asker.ask(replace(question, form=form, texts=texts))[1]

    def _pick(self, key: str, title: str, ways: Sequence[tuple[str, str, Use]]) -> bool:
        answers = [Answer(id, label, use, partial(self.odds, use)) for id, label, use in ways]
        chosen = self.referee.choose(self._question(key, title, answers))
        self.use = chosen or self.use
        return chosen is not None

    def _targets(self) -> bool:
        power, harm = self.power, self.power.harm
        lifts = bool(harm and harm.by == "weight")
        if power.on == "group":
            return self._group()
        if power.on == "user" and not lifts:
            return True
        people = (touchable if harm and harm.touch else any_targets)(self.referee, self.who)
        is_hostile = any(roll.against for roll in power.rolls)
        people.sort(
            key=lambda it: ((it.side == self.who.side) == is_hostile, it.is_out == is_hostile)
        )
        ways = [(f"at-{it.id}", it.name, self.use._replace(targets=(it.id,))) for it in people]
        ways += [("object", "An object", self.use)] * lifts
        title = "What is lifted?" if lifts else f"On whom is {power.in_a_sentence} used?"
        return self._pick("power-target", title, ways)

    def _group(self) -> bool:
        is_hostile = any(roll.against for roll in self.power.rolls)
        people = [it for it in self.referee.fight.fighters if not it.is_out]
        people = [it for it in people if not (is_hostile and it.id == self.who.id)]
        while True:
            now = self.use.targets
            answers: list[Answer[int | None]] = [
                Answer(
                    f"at-{it.id}",
                    it.name,
                    it.id,
                    style="toggle",
                    row="Targets",
                    chosen=it.id in now,
                )
                for it in people
            ]
            answers += [Answer("done", "Go on", 0, self.odds)] * bool(now)
            title = f"On whom is {self.power.in_a_sentence} used?"
            id = self.referee.choose(self._question("power-targets", title, answers))
            if not id:
                return id is not None
            self.use = self.use._replace(targets=tuple(sorted({*now} ^ {id})))

    def _cases(self) -> bool:
        """The gamemaster is asked for any that the fight can't tell."""
        for roll in self.power.rolls_with_cases:
            if fitting_case(roll, self.casting(self.use).all_facts):
                continue
            chosen = self.use.chosen
            ways = [
                (it.id, it.name, self.use._replace(chosen=(*chosen, it.id))) for it in roll.cases
            ]
            if not self._pick(f"power-{roll.skill}", f"Which is the {roll.skill} roll for?", ways):
                return False
        return True

    def _relationship(self) -> bool:
        if not (self.use.targets and any(roll.relationship for roll in self.power.rolls)):
            return True
        ways = [
            (f"known-{add}", f"{name} ({signed(add)})", self.use._replace(relationship=add))
            for name, add in relationships(self.power).items()
        ]
        return self._pick("power-relationship", f"How well does {self.who.name} know them?", ways)

    def _using(self) -> bool:
        if self.power.chooses == "skills":
            return self._skills()
        sides = {self.referee.find(id).side == self.who.side for id in self.use.targets} or {True}
        for is_ally in sorted(sides, reverse=True) if self.power.chooses else ():
            answers = [Answer(name, name.capitalize(), name, style="minor") for name in ATTRIBUTES]
            title = "Which attribute is raised?" if is_ally else "Which do the enemies lose?"
            question = self._question(f"power-{'raises' if is_ally else 'lowers'}", title, answers)
            if not (name := self.referee.choose(question)):
                return False
            self.use = self.use._replace(using=(*self.use.using, name))
        return True

    def _skills(self) -> bool:
        options = [Option(it.id, it.name, it.key) for it in SKILLS if it.attribute in _COORDINATED]
        keys = [f"skill_{number}" for number in range(_SKILLS_CHOSEN)]
        form = form_of({key: Choice("Skill", options=lambda: options) for key in keys})
        texts = dict(zip(keys, ("blaster", "dodge", "brawling"), strict=True))
        given = self._filled("power-skills", "Which skills does it help?", form, texts)
        self.use = self.use._replace(using=tuple(getattr(given, key) for key in keys if given))
        return given is not None

    def _offer(self, pace: Pace, label: str) -> Answer[Pace]:
        def detail() -> str:
            rolls = self.power.rolls_at_once if pace == "at-once" else 1
            casting = self.casting(self.use, rolls)
            skills = self.power.skills if pace == "at-once" else self.power.skills[:1]
            dice = listed(f"{skill} {casting.roll(skill, rolls)}" for skill in skills)
            chance = self.at_once(self.use) if pace == "at-once" else self.slowly(self.use)
            first = "Starts with" if pace == "slowly" else "Rolls"
            return f"{first} {dice}, and works {chance} of the time." if dice else ""

        points = self.power.dark_side_points
        return Answer(
            pace, label, pace, detail, warning=warning(self.who, points) if points else ""
        )

    def _pace(self) -> Pace | None:
        power = self.power
        while True:
            after = f"Use it, after {power.time}" if power.time else "Use it"
            answers: list[Answer[Pace | Literal["change"] | None]] = [
                self._offer(
                    "at-once", "All in this round" if self.power.rolls_at_once > 1 else after
                )
            ]
            if self.power.rolls_at_once > 1:
                answers.append(
                    self._offer("slowly", f"Over {counted(self.power.rolls_at_once, 'round')}")
                )
            if power.rolls:
                answers.append(Answer("change", "Change the difficulty…", "change", style="minor"))
            casting = self.casting(self.use)
            note = " ".join([words.needs(casting), *words.lasting_terms(power)])
            title = f"{self.who.name} uses {power.in_a_sentence}"
            chosen = self.referee.choose(self._question("power-pace", title, answers, note))
            if chosen != "change":
                return chosen
            given = self._filled("power-difficulty", "How hard is it?", *use_form(casting))
            self.use = use_in(given, power, self.use) if given else self.use


def choose_power(referee: Referee, who: Fighter, powers: Sequence[Power]) -> Plan | None:
    def detail(plan: Plan) -> str:
        power = plan.power
        varies = plan.casting(plan.use).may_be_harder
        takes = f". It takes {power.time}" if power.time else ""
        return f"{'At best ' if varies else ''}{plan.odds()}{takes}"

    plans = [Plan(referee, who, power) for power in sorted(powers, key=lambda it: bool(it.time))]
    answers = [
        Answer(
            it.power.key,
            it.power.name,
            it,
            partial(detail, it),
            warning="dark side" if it.power.dark_side_points else "",
        )
        for it in plans
    ]
    title = f"Which power does {who.name} use?"
    return referee.choose(
        Question(f"which-power:{who.id}", title, [*answers, BACK], about=[who.id])
    )
