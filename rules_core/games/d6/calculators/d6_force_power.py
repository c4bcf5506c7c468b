"""The chance that a Force power works, and what the dark side risks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from rules_core.forms.calculator import About, Calculator
from rules_core.forms.fields import Choice, Option, Switch, Whole, row_option, rows_of
from rules_core.forms.report import (
    Bar,
    Bars,
    Block,
    Figure,
    Figures,
    Link,
    Note,
    Outcome,
    Report,
    Stat,
    Stats,
    Step,
)
from rules_core.games.d6.forms import power_wording as words
from rules_core.games.d6.forms.fields import (
    MOST_ACTIONS,
    WILD,
    BonusField,
    DiceField,
    dice_lost_field,
)
from rules_core.games.d6.forms.menus import Line, Menu
from rules_core.games.d6.forms.task_fields import CasesField
from rules_core.games.d6.forms.wording import Roller, dice_rulings, margin_in_words, wild_die_steps
from rules_core.games.d6.rules.actors import Actor
from rules_core.games.d6.rules.damage import CHART, margins
from rules_core.games.d6.rules.effects import DARK_SIDE, FORCE_POINT, Held, turns_for_certain
from rules_core.games.d6.rules.force.dark_side import (
    CALLED_WITH,
    calling_difficulty,
    turning_chance,
)
from rules_core.games.d6.rules.force.powers import (
    FORCE_SKILLS,
    POWERS,
    PROXIMITY,
    Extra,
    Power,
    PowerRoll,
    relationships,
)
from rules_core.games.d6.rules.force.using import Casting, Use
from rules_core.games.d6.rules.injuries import HEALTHY, INJURIES
from rules_core.probability import IMPOSSIBLE, Chance, RandomSource
from rules_core.text import MINUS, capitalised, counted, listed, signed

_YOU, _DARK, _HARDER = "Your wounds, powers and points", "The dark side", "Added to the difficulty"
_MOST_ADDED, _MOST_POINTS = 200, 20


def _powers() -> Sequence[Option[Power]]:
    return [row_option(it, capitalised(listed(it.skills)) or "No skill") for it in POWERS]


def _added(label: str, low: int = 0) -> Whole:
    return Whole(label, "0", low=low, high=_MOST_ADDED, fold=_HARDER)


class ForcePowerCalculator(Calculator):
    about = About(
        "d6-force-power",
        "Force power: now, or take my time?",
        "The chance that a power works, with its rolls in one round or spread over several.",
        rule="d6/using-a-power",
        presets={
            "A mind trick": {"power": "affect-mind", "resistance": "2D", "proximity": "2"},
            "Lift a starfighter": {
                "power": "telekinesis",
                "alter": "7D",
                "cases": "up-to-10-tonnes",
            },
            "Tempted": {"power": "force-lightning", "dark_side": "2", "resistance": "3D"},
        },
        keywords=("Jedi odds", "chance of turning", "call on the dark side"),
    )

    power = Choice("Power", "lightsaber-combat", options=_powers)
    control = BonusField("Control", "5D")
    sense = BonusField("Sense", "4D+2")
    alter = BonusField("Alter", "3D")
    resistance = DiceField("Target resists with", hint="Leave it blank if nobody does.").optional()
    cases = CasesField("Circumstances")
    proximity = _added("For proximity")
    relationship = _added("For relationship")
    control_added = _added("To control", -_MOST_ADDED)
    sense_added = _added("To sense", -_MOST_ADDED)
    alter_added = _added("To alter", -_MOST_ADDED)
    wounds = Choice("You are", HEALTHY, options=rows_of(INJURIES), fold=_YOU)
    painless = Switch("Control pain is up", "no", fold=_YOU)
    kept_up = dice_lost_field("Dice that your other powers cost", fold=_YOU)
    other_actions = Whole("Other actions in each round", "0", high=MOST_ACTIONS, fold=_YOU)
    force_point = Switch("Spend a Force Point", "no", fold=_YOU)
    dark_side = Whole("Dark Side Points", "0", high=_MOST_POINTS, fold=_DARK)
    refuses = Switch("Refuse their dice", "no", fold=_DARK)
    turned = Switch("Already turned", "no", fold=_DARK)
    perception = BonusField("Perception, to call on it", "2D", fold=_DARK)
    insensitive = Switch("Not Force-sensitive", "no", fold=_DARK)
    harmless = Switch("The call means no harm", "no", fold=_DARK)
    earlier_calls = Whole("Earlier calls this adventure", "0", high=_MOST_POINTS, fold=_DARK)
    wild = WILD

    @property
    def _has_turned(self) -> bool:
        return self.turned or turns_for_certain(self.dark_side)

    @cached_property
    def actor(self) -> Actor:
        tempted = self.dark_side and not (self.refuses or self._has_turned)
        effects = [Held(DARK_SIDE, self.dark_side)] if tempted else []
        effects += [Held(FORCE_POINT)] * self.force_point + [Held("control-pain")] * self.painless
        # Whoever rolls control pain while down was first kept awake by remain conscious.
        return Actor(
            self.wounds,
            actions=self.other_actions,
            effects=tuple(effects),
            upkeep=self.kept_up,
            skills={skill: getattr(self, skill) for skill in FORCE_SKILLS},
            clings_on=self.power.on == "user" and "penalties" in self.power.ignores,
        )

    def _casting(self, chosen: tuple[str, ...]) -> Casting:
        added = tuple(getattr(self, f"{skill}_added") for skill in FORCE_SKILLS)
        use = Use(chosen, self.proximity, self.relationship, added)
        refuses = bool(self.dark_side and self.refuses and not self._has_turned)
        facts = [self.wounds.id]
        return Casting(self.power, self.actor, use, self.wild, facts, self.resistance, refuses)

    @cached_property
    def casting(self) -> Casting:
        return self._casting(self.cases)

    @cached_property
    def calling(self) -> Chance:
        needed = calling_difficulty(
            sensitive=not self.insensitive, harmless=self.harmless, earlier=self.earlier_calls
        )
        actor = self.actor._replace(actions=self.other_actions + 1, clings_on=False)
        rolls = (actor.roll(it, getattr(self, it), skill=it) for it in CALLED_WITH)
        return max((roll.chance(needed, self.wild) for roll in rolls), key=float)

    def _margins(self, together: int) -> list[tuple[str, Chance]]:
        """Each thing that a success can come to, with the chance of it."""
        power = self.power
        if power.margins:
            return [(str(row), chance) for row, chance in self.casting.margin_odds(together)]
        if not (power.harm and power.harm.by == "margin"):
            return []
        given, rolled = self.casting.margins(power.skills[-1], together)
        found: dict[str, Chance] = {}
        for result in CHART:
            low, high = margins(result, "nothing")
            if power.harm.stun and result.wounds:
                found["Unconscious"] = given & rolled.at_least(int(low)) if rolled else IMPOSSIBLE
                break
            found[result.name] = given & rolled.between(max(low, 0), high) if rolled else IMPOSSIBLE
        return list(found.items())

    def figures(self) -> Figures:
        reached = enumerate(self._margins(self.power.rolls_at_once), 1)
        return {
            "at_once": self.casting.at_once,
            "one_a_round": self.casting.one_a_round,
            "turns": IMPOSSIBLE if self._has_turned else turning_chance(self.dark_side + 1),
            "calls": self.calling,
            **{f"margin.{place}": chance for place, (_, chance) in reached},
        }

    def _verdict(self) -> str:
        name, casting, rolls = self.power.name, self.casting, len(self.power.rolls)
        if not rolls:
            return f"{name} needs no Force roll."
        if not casting.one_a_round.can_happen:
            made = (casting.roll(skill, 1) for skill in self.power.skills)
            why = next((roll.told for roll in made if roll.dice is None), "")
            return f"{name} can't work. {why}".strip()
        if self.power.rolls_at_once == 1:
            return f"{name} works {casting.one_a_round} of the time."
        slowly = f"{casting.one_a_round} if you take {rolls} rounds"
        return f"{name} works {casting.at_once} of the time in one round, and {slowly}."

    def report(self) -> Report:
        power, casting, hurried = self.power, self.casting, self.power.rolls_at_once > 1
        both = [
            Stat("All in one round", Figure("at_once")),
            Stat("One roll a round", Figure("one_a_round")),
        ]
        one = Stat(
            "It works",
            Figure("at_once"),
            ("With no rolls to spread, taking your time is also ", Figure("one_a_round")),
        )
        blocks: list[Block] = [Stats(both if hurried else [one]), *self._notes(), *self._bars()]
        blocks += self._menus()
        dark = [
            Stat("One more Dark Side Point turns you", Figure("turns")),
            Stat("Calling on the dark side works", Figure("calls")),
        ]
        blocks += [Stats(dark), Link(f"Read about {power.in_a_sentence}", power.address)]
        rolled = [casting.roll(skill, self.power.rolls_at_once) for skill in power.skills]
        working = [
            Step(
                f"{roll.told} It needs {needed}, and succeeds {chance} of the time.",
                "d6/using-a-power",
            )
            for roll, needed, chance in zip(
                rolled, casting.needed, casting.chances(self.power.rolls_at_once), strict=True
            )
        ]
        if hurried:
            slowly = listed(f"{it} {casting.roll(it, 1)}" for it in power.skills)
            working.append(Step(f"One a round, you roll {slowly}.", "d6/spreading-the-rolls"))
        dice = [roll.dice for roll in rolled]
        rulings = [*dice_rulings(self.wild, dice), "d6/the-turning-roll"]
        rulings += ["d6/slow-powers"] * bool(power.time)
        rulings += ["d6/refusing-the-bonus"] * bool(self.dark_side)
        rulings += ["d6/rolling-while-down"] * (not self.wounds.can_act)
        return Report(self._verdict(), blocks, working + wild_die_steps(self.wild, dice), rulings)

    def _notes(self) -> Iterator[Note]:
        power = self.power
        resisted = [it for it in power.rolls if it.against and not (it.cases or it.against_if)]
        if resisted and self.resistance is None:
            them = words.resisters(resisted[0])
            yield Note(
                f"This is against someone who doesn't resist. Enter their {them}.", "warning"
            )
        counts = power.margin_against or any(it.is_resisted for it in self.casting.needed)
        if self.resistance is not None and not counts:
            yield Note("Nobody can resist this, so the target's dice are left out.")
        if dark := words.dark_terms(power):
            yield Note(dark, "warning", "d6/dark-side-points")
        if lasting := " ".join(words.lasting_terms(power)):
            yield Note(lasting)

    def _bars(self) -> Iterator[Bars]:
        if reached := self._margins(self.power.rolls_at_once):
            bars = [Bar(label, Figure(f"margin.{at}")) for at, (label, _) in enumerate(reached, 1)]
            hurried = self.power.rolls_at_once > 1
            yield Bars("In one round" if hurried else "How well it works", bars)
            if hurried:
                yield Bars("One roll a round", [Bar(*each) for each in self._margins(1)])

    def _menus(self) -> Iterator[Menu]:
        rolls = self.power.rolls
        for roll in self.power.rolls_with_cases:
            yield self._case_menu(roll)
        if extras := self.power.extras:
            yield Menu("What else applies", list(map(self._extra_line, extras)), ticks=True)
        if any(roll.proximity for roll in rolls):
            yield self._table_menu("proximity", {row.name: row.add for row in PROXIMITY})
        if any(roll.relationship for roll in rolls):
            yield self._table_menu("relationship", relationships(self.power))

    def _case_menu(self, roll: PowerRoll) -> Menu:
        others = [id for id in self.cases if id not in {case.id for case in roll.cases}]
        lines = [
            Line(
                case.name,
                words.case_terms(roll, case),
                {"cases": ",".join([*others, case.id])},
                case == self.casting.case(roll),
                self._casting((*others, case.id)).at_once.percent(0),
            )
            for case in roll.cases
        ]
        return Menu(f"The {roll.skill} roll", lines)

    def _extra_line(self, extra: Extra) -> Line:
        count, terms = self.cases.count(extra.id), words.extra_terms(extra)

        def counting(times: int) -> dict[str, str]:
            return {
                "cases": ",".join([id for id in self.cases if id != extra.id] + [extra.id] * times)
            }

        if not (extra.each and count):
            terms += f". We use {signed(extra.add)}" if extra.add_to else ""
            return Line(extra.name, terms, counting(0 if count else 1), bool(count))
        more, fewer = counting(count + 1), counting(count - 1)
        return Line(extra.name, f"{terms}, ×{count}", more, True, f"{MINUS}1", False, fewer)

    def _table_menu(self, key: str, table: Mapping[str, int]) -> Menu:
        now = getattr(self, key)
        lines = [
            Line(name, signed(add), {key: str(add)}, add == now) for name, add in table.items()
        ]
        return Menu(f"{key.capitalize()}: {signed(now)}", lines, folded=True)

    def roll(self, random: RandomSource) -> Outcome:
        roller, made = Roller(self.wild, random), {}
        for needed in self.casting.needed:
            skill, resists = needed.roll.skill, self.resistance if needed.is_resisted else None
            number = needed.against(
                None if resists is None else roller.total("The target", resists)
            )
            total = roller.against(
                self.casting.roll(skill, self.power.rolls_at_once), f"It needs {number}."
            )
            if total is None or total < number:
                how = "can't be made" if total is None else margin_in_words(total - number)
                return Outcome(f"It fails. The {skill} roll {how}.", roller.steps, {"at_once": 0})
            made[str(skill)] = total - number
        row = (
            None
            if self.power.margin_against
            else self.power.read(made.get(self.power.margin_of, 0))
        )
        rolls = (
            f" with {counted(len(made), 'roll')} in one round"
            if self.power.rolls_at_once > 1
            else ""
        )
        return Outcome(f"It works{rolls}.{f' {row}.' if row else ''}", roller.steps, {"at_once": 1})
