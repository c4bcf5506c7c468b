"""The rows of the Force powers, and of the two tables that add to their difficulty."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, get_args

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.bonuses import Effect, Number
from rules_core.games.d6.rules.codes import Code, as_bonus
from rules_core.games.d6.rules.difficulty import BANDS
from rules_core.games.d6.rules.equipment import DamageType
from rules_core.tables import Entry, Row, Span, Table, row_type
from rules_core.tables.raw import RawRow
from rules_core.text import capitalised, counted, listed

ForceSkill = Literal["control", "sense", "alter"]
FORCE_SKILLS: tuple[ForceSkill, ...] = get_args(ForceSkill)
OWN = "own:"
"""Stands before the name of a reader's own power, where any other has its id."""


@row_type
class Case(Entry):
    """One of the situations that set a roll's difficulty."""

    band: str = ""
    add: int = 0
    resisted: bool = False
    usual_for: tuple[str, ...] = ()
    """It is chosen for an injury with one of these ids, or for `resisting`, `light`, `a-person`."""
    damage: Code | None = None
    scale: str = ""


@row_type
class Extra(Entry):
    """Something that adds to a roll's difficulty."""

    add: int = 0
    add_to: int = 0
    """The most that the gamemaster may make it."""
    bands: int = 0
    each: bool = False
    per_target: bool = False


@row_type
class PowerRoll:
    """What one Force skill is rolled against."""

    skill: ForceSkill
    band: str = ""
    cases: tuple[Case, ...] = ()
    against: tuple[str, ...] = ()
    """A target resists with the best of these."""
    against_if: str = ""
    only_if: Literal["", "sensitive", "trained", "force-points"] = ""
    combine: Literal["add", "higher", "replace"] = "add"
    """How their total and the band make one difficulty."""
    proximity: bool = False
    relationship: Literal["", "added", "reversed"] = ""
    extras: tuple[Extra, ...] = ()


@row_type
class Margin:
    """What follows from making a roll by so much. Its dice and pips are the power's bonus."""

    span: Span
    says: str = ""
    dice: int = 0
    pips: int = 0
    move: int = 0
    rounds: int = 0
    metres: int = 0
    damage: Code | None = None

    def __str__(self) -> str:
        code = Code(self.dice, self.pips)
        parts = [
            self.says,
            as_bonus(code) if any(code) else "",
            f"Move +{self.move}" if self.move else "",
            f"for {counted(self.rounds, 'round')}" if self.rounds else "",
            f"thrown {self.metres} m, for {self.damage} damage" if self.metres else "",
        ]
        return capitalised(" ".join(filter(None, parts)))


@row_type
class Harming:
    """How a power does damage."""

    by: Literal["margin", "skill", "table", "weight", "given"]
    """A margin read on the damage chart, or dice from alter, the margins, a case or a form."""
    every: int = 0
    """One die for each so many of alter. Without it, the whole of alter."""
    damage_type: DamageType = "physical"
    bare: bool = False
    stun: bool = False
    touch: bool = False
    fells: bool = False
    everyone: bool = False
    absorbed: bool = False
    resisted_with: str = ""
    """A skill that takes the place of Strength, for those who have it."""
    aimed_with: str = ""
    aimed_at: str = ""
    """The band that it must reach, to hit someone who doesn't dodge."""
    dark_if: Literal["", "attacks", "kills"] = ""

    def dice_from(self, skills: Mapping[str, Code]) -> Code:
        """For damage that is `by` skill."""
        alter = skills.get("alter", Code(0))
        return Code(alter.dice // self.every) if self.every else alter


@row_type
class Striking:
    """An ordinary attack, made from afar."""

    using: Literal["weapon", "hands"]
    metres: int = 0
    dark_unless_stun: bool = False


@row_type
class Listing:
    """A small table that is only for the reader."""

    name: str
    lines: Mapping[str, str]


@row_type
class Power(Effect):
    """A Force power. What it leaves on its user or its targets is an effect with the same id."""

    effect: str
    rolls: tuple[PowerRoll, ...] = ()
    also: tuple[str, ...] = ()
    """Other spellings that stat blocks use."""
    requires: tuple[str, ...] = ()
    only: Literal["", "light", "turned"] = ""
    time: str = ""
    """How long it takes, if that is more than a round."""
    lasts: Literal["action", "rounds", "kept-up", "until-dropped"] = "rounds"
    kept_up_if: str = ""
    prolonged: bool = False
    """Each Character Point makes it last a round more."""
    waits: bool = False
    """It takes hold in the next round."""
    one_try: bool = False
    when_down: bool = False
    force_points: int = 0
    dark_side_points: int = 0
    more_dark_side_points: int = 1
    dark_side_if: str = ""
    on: Literal["user", "other", "group"] = "user"
    lost_per_target: int = 0
    resists_as_one: bool = False
    chooses: Literal["", "attribute", "skills"] = ""
    level: Literal["", "chosen", "dark-side", "members", "best-skill"] = ""
    every: int = 1
    margin_of: str = ""
    margin_against: tuple[str, ...] = ()
    """The margin is that of a further roll, against the best of these."""
    margins: tuple[Margin, ...] = ()
    harm: Harming | None = None
    strikes: Striking | None = None
    heals: Literal["", "reduces", "stabilises"] = ""
    absorbs: str = ""
    """The case in which it is a reaction to bolts."""
    protects: str = ""
    """A skill that is rolled on top of resisting a power."""
    lists: tuple[Listing, ...] = ()
    notes: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.margins and self.margin_of not in self.skills:
            raise BadValueError("`margin_of` must name one of the power's rolls")
        for roll in self.rolls:
            for band in (roll.band, *(case.band for case in roll.cases)):
                if band and band not in BANDS.by_id:
                    raise BadValueError(f"`{band}` is not {listed(BANDS.by_id, 'or')}")

    @property
    def key(self) -> str:
        """What a sheet or a fight knows it by."""
        return self.id if self.source else OWN + self.name

    @property
    def skills(self) -> tuple[ForceSkill, ...]:
        return tuple(roll.skill for roll in self.rolls)

    @property
    def rolls_with_cases(self) -> list[PowerRoll]:
        """One for each choice to be made, since several rolls may share their cases."""
        return list({roll.cases: roll for roll in self.rolls if roll.cases[1:]}.values())

    @property
    def extras(self) -> list[Extra]:
        return list({extra.id: extra for roll in self.rolls for extra in roll.extras}.values())

    @property
    def rolls_at_once(self) -> int:
        """How many of its rolls can be made in one round."""
        return 1 if self.time else len(self.rolls)

    @property
    def is_kept_up(self) -> bool:
        return self.lasts == "kept-up"

    @property
    def owed(self) -> int:
        return (self.upkeep.value or len(self.rolls)) if self.is_kept_up else 0

    @property
    def lingers(self) -> bool:
        """Whether using it leaves anything to keep track of."""
        marks = (self.bonuses, self.ignores, self.stops, self.strikes, self.prolonged)
        return self.is_kept_up or any(marks)

    @property
    def address(self) -> str:
        return f"{POWERS.shown_on}/#{POWERS.anchor(self)}"

    def read(self, margin: int) -> Margin | None:
        return next((row for row in self.margins if row.span.holds(margin)), None)

    def in_force(self, level: int | None, using: Sequence[str], *, is_target: bool) -> Effect:
        """What it is to one holder. Its user pays the upkeep, and its targets feel it."""
        shared = {key: getattr(self, key) for key in Effect.__dataclass_fields__}
        upkeep, cited = Number(0 if is_target else self.owed), self.rule or "using-a-power"
        row = replace(Effect(**shared), upkeep=upkeep, rule=cited)
        if self.on != "user" and not is_target:
            return replace(row, bonuses=(), ignores=(), stops=False)
        changes: dict[str, Any] = {"using": tuple(using)} if self.chooses else {}
        if reached := self.read(level or 0):
            changes |= {"dice": Number(reached.dice), "pips": Number(reached.pips)}
            row = replace(row, rounds=reached.rounds or row.rounds, move=reached.move)
        return replace(row, bonuses=tuple(replace(each, **changes) for each in row.bonuses))


def _learnable_in_some_order(pairs: Sequence[tuple[Power, RawRow]]) -> None:
    learnt: set[str] = set()
    while ready := {it.id for it, _ in pairs if learnt.issuperset(it.requires)} - learnt:
        learnt |= ready
    for power, raw in pairs:
        if lacking := [f"`{id}`" for id in power.requires if id not in learnt]:
            cause = "is no power, or could never be learnt first"
            raise raw.error(f"`requires`: {listed(lacking, 'or')} {cause}", "requires")


POWERS = Table(
    "d6/powers",
    Power,
    title="Force powers",
    shown_on="d6/powers",
    columns={"name": "Power", "effect": "What it does"},
    on_screen=False,
    checks=[_learnable_in_some_order],
)


class OwnPower(NamedTuple):
    """A power that a reader entered. These annotations are a stored format."""

    name: str
    control: int | None = None
    """The difficulty of that roll, if it has one."""
    sense: int | None = None
    alter: int | None = None
    kept_up: bool = False
    dark: bool = False
    effect: str = ""

    @property
    def row(self) -> Power:
        numbers = ((skill, getattr(self, skill)) for skill in FORCE_SKILLS)
        rolls = (
            PowerRoll(skill=skill, cases=(Case(id="own", name="", add=number),))
            for skill, number in numbers
            if number is not None
        )
        return Power(
            id="own",
            name=self.name,
            called=self.name,
            source="",
            status="homebrew",
            effect=self.effect,
            rolls=tuple(rolls),
            lasts="kept-up" if self.kept_up else "rounds",
            dark_side_points=int(self.dark),
        )


@row_type
class Addition(Row):
    """What a distance, or a degree of acquaintance, adds to a difficulty."""

    add: int


PROXIMITY = Table(
    "d6/proximity",
    Addition,
    title="Proximity",
    shown_on="d6/force",
    columns={"name": "The target is", "add": "Add"},
)
RELATIONSHIPS = Table(
    "d6/relationships",
    Addition,
    title="Relationship",
    shown_on="d6/force",
    columns={"name": "The target is", "add": "Add"},
)


def relationships(power: Power) -> dict[str, int]:
    """What each adds to this power, by name."""
    adds = [row.add for row in RELATIONSHIPS]
    is_reversed = any(roll.relationship == "reversed" for roll in power.rolls)
    return dict(
        zip((row.name for row in RELATIONSHIPS), adds[:: -1 if is_reversed else 1], strict=True)
    )
