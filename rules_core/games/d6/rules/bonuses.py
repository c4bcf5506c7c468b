"""The shape of an effect's row: what it adds, to which rolls, and for how long."""

from typing import Literal, NamedTuple

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.codes import Code, as_bonus
from rules_core.games.d6.rules.rolls import Cause
from rules_core.games.d6.rules.skills import attribute_of, parts_of, skill_name
from rules_core.tables import Row, row_type
from rules_core.tables.rulebook import rules_of
from rules_core.text import capitalised, counted, listed, quoted, uncapitalised, whole_number

Kind = Literal[
    "task", "shot", "melee", "reaction", "initiative", "damage", "resistance", "dark-power"
]
"""The kinds of roll. A task is any skill or attribute roll that is none of the others."""
Ignored = Literal["penalties", "stuns", "unconsciousness"]
"""What can be set aside: the dice lost to injuries, results of stunned, and passing out."""
ITSELF = "itself"
SKILL_ROLLS: tuple[Kind, ...] = ("task", "shot", "melee", "reaction")
_KINDS: dict[Kind, str] = {
    "task": "tasks",
    "shot": "shots",
    "melee": "melee attacks",
    "reaction": "reactions",
    "initiative": "initiative",
    "damage": "damage",
    "resistance": "resisting damage",
    "dark-power": "resisting a dark side power",
}


class Number(NamedTuple):
    """A whole number, written out or borrowed from a rule as `aiming.dice`."""

    value: int

    @staticmethod
    def parse(text: str) -> "Number":
        if (written := whole_number(text)) is not None:
            return Number(written)
        id, _, name = text.partition(".")
        found = rules_of("d6").get(id)
        if not found or name not in found.numbers:
            raise BadValueError(
                f"{quoted(text)} is neither a whole number nor a rule's, such as aiming.dice"
            )
        return Number(found.numbers[name])


@row_type
class Bonus:
    """What an effect does to some kinds of roll."""

    to: tuple[Kind, ...] = SKILL_ROLLS
    using: tuple[str, ...] = ()
    """Only with these skills, or with those under these attributes."""
    but_for: tuple[str, ...] = ()
    dice: Number = Number(0)
    pips: Number = Number(0)
    per: Literal["", "level", "doubling"] = ""
    """The dice and pips count for each level held, or for each doubling of the time taken."""
    most: Number | None = None
    """The most dice that it adds."""
    times: Number = Number(1)
    """What the holder's own codes are multiplied by."""
    own: bool = False
    """It raises the holder's own code, so it is multiplied too, and adds to a blow's Strength."""
    most_actions: int = 0
    """It is only for an action, in a round of no more than these."""
    multiplied_last: bool = False
    """A Force Point multiplies the roll with this bonus and the penalties in it."""
    lends: str = ""
    """One of the holder's skills, whose dice are added, or `itself` for the one being rolled."""
    every: int = 0
    """Only one die is lent for each so many."""
    penalised: bool = False
    """The holder's penalties come off the lent dice, for a roll that takes none itself."""
    chosen: bool = False
    """The level is how many of the lent dice are added, or taken away. With none, all are."""

    def applies(self, kind: Kind, skill: str) -> bool:
        if kind not in self.to:
            return False
        if not (self.using or self.but_for):
            return True
        skill = "strength" if self.own and kind == "damage" else skill
        names = (skill_name(skill), parts_of(skill_name(skill))[0], attribute_of(skill))
        if any(skill_name(each) in names for each in self.but_for):
            return False
        return not self.using or any(skill_name(each) in names for each in self.using)

    def __str__(self) -> str:
        own = Code(self.dice.value, self.pips.value)
        each = {"": "", "level": " a level", "doubling": " for each doubling of the time"}[self.per]
        gives = [
            f"your own dice ×{self.times.value}" if self.times.value != 1 else "",
            f"{as_bonus(own)}{each}" if any(own) else "",
            f"your {self.lends} dice" if self.lends else "",
        ]
        rolls = set(self.to)
        kinds = ["skill rolls"] if rolls >= {*SKILL_ROLLS} else []
        kinds += [_KINDS[kind] for kind in self.to if not kinds or kind not in SKILL_ROLLS]
        using = f" with {listed(self.using, 'or')}" if self.using else ""
        using += f", but for {listed(self.but_for)}" if self.but_for else ""
        most = f", up to +{self.most.value}D" if self.most else ""
        return f"{listed(filter(None, gives))} on {listed(kinds)}{using}{most}"

    def at(self, level: int | None) -> Code:
        """Its own dice and pips."""
        level = 1 if level is None else level
        # The round of the roll counts towards the time, so one round more doubles it.
        count = {"": 1, "level": level, "doubling": (abs(level) + 1).bit_length() - 1}[self.per]
        dice = self.dice.value * count
        return Code(min(dice, self.most.value) if self.most else dice, self.pips.value * count)


@row_type
class Effect(Row):
    bonuses: tuple[Bonus, ...] = ()
    rule: str = ""
    called: str = ""
    """Its name in mid-sentence, where that keeps a capital."""
    lasts: Literal["action", "rounds", "kept-up", "until-dropped"] = "until-dropped"
    """What is kept up drops when its holder is stunned or worse."""
    rounds: int = 1
    """How many it lasts, counting the one in which it begins."""
    upkeep: Number = Number(0)
    """The actions that it counts as in every round."""
    ignores: tuple[Ignored, ...] = ()
    outlasts: tuple[str, ...] = ()
    """The states in which it stays up."""
    stops: bool = False
    """Its holder can't act."""
    move: int = 0
    """What it adds to Move."""

    @property
    def owed(self) -> int:
        return self.upkeep.value

    @property
    def in_a_sentence(self) -> str:
        return self.called or uncapitalised(self.name)

    @property
    def does(self) -> str:
        return " ".join(f"{capitalised(str(bonus))}." for bonus in self.bonuses)

    @property
    def duration(self) -> str:
        lasts = {
            "action": "One action",
            "rounds": counted(self.rounds, "round") if self.rounds > 1 else "This round",
            "kept-up": "Until you are stunned or worse",
            "until-dropped": "While its cause does",
        }[self.lasts]
        return f"{lasts}, at {counted(self.owed, 'action')} a round" if self.owed else lasts

    def adding(self, code: Code, name: str = "") -> Cause:
        cited = f"d6/{self.rule}" if self.rule else ""
        return Cause(self.id, name or self.in_a_sentence, cited, code)
