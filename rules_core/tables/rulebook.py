"""The tables that every game has: its rules, worked examples, sources and gaps."""

from collections.abc import Mapping
from dataclasses import field
from functools import cache

from rules_core.errors import BadValueError
from rules_core.frozen import frozen as row_type
from rules_core.tables.checks import refers
from rules_core.tables.rows import Entry, Row, Span
from rules_core.tables.table import Table
from rules_core.text import filled, placeholders


@row_type
class Game(Entry):
    """A game. Its id names its package, its folder in `tables/` and its section of the site."""

    short_name: str
    summary: str
    owner: str
    shortcuts: Mapping[str, str] = field(default_factory=dict)
    """The pages that the home page offers, by label."""
    keywords: tuple[str, ...] = ()
    """Other names by which a search may mean it."""


@row_type
class Source(Entry):
    """A book, post or data set that rows cite."""

    game: str = ""
    credit: str
    links: tuple[str, ...] = ()


@row_type
class Rule(Row):
    """One rule or ruling. The wording shows its numbers as `{name}`, and the code reads them."""

    wording: str
    shown_on: str
    numbers: Mapping[str, int] = field(default_factory=dict)
    limits: Mapping[str, Span] = field(default_factory=dict)
    """What a site owner may change a number to, where that is not from 0 to 100."""
    other_reading: str = ""
    terms: tuple[str, ...] = ()
    """Words that preview this rule wherever the game's pages use them."""
    on_screen: bool = True
    """Whether the gamemaster's screen lists it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if mismatched := set(placeholders(self.wording)) ^ set(self.numbers):
            raise BadValueError(
                f"`{min(mismatched)}` must be both in `numbers` and, in braces, in `wording`"
            )

    @property
    def text(self) -> str:
        return filled(self.wording, self.numbers)

    @property
    def address(self) -> str:
        return f"{self.shown_on}/#{self.id}"


@row_type
class Example(Row):
    """A worked example. The story shows inputs and computed figures as `{name}`."""

    story: str
    calculator: str
    inputs: Mapping[str, str] = field(default_factory=dict)
    expect: Mapping[str, float] = field(default_factory=dict)
    """Figures that the source gives, which the build and the tests hold us to."""
    expect_facts: Mapping[str, str] = field(default_factory=dict)
    """Likewise for what is no number, such as a die code."""


@row_type
class Gap(Entry):
    """A topic that players look for, and that we don't cover."""

    game: str
    instead: str
    """What we do have on it, or where to look."""
    keywords: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return f"Not covered. {self.instead}"

    @property
    def address(self) -> str:
        return f"{self.game}/coverage/#{self.id}"


@row_type
class Counterpart(Entry):
    """One thing that several games have, such as a ship. Their figures never mix."""

    ids: Mapping[str, str]
    """Its id in each table, by the table's name."""


GAMES = Table("games", Game)
COUNTERPARTS = Table("counterparts", Counterpart)
SOURCES = Table("sources", Source)
GAPS = Table("gaps", Gap, checks=[refers("game", GAMES)])


@cache
def rules_of(game: str) -> Table[Rule]:
    """A game's table of rules and rulings."""
    return Table(f"{game}/rules", Rule)


@cache
def examples_of(game: str) -> Table[Example]:
    """A game's table of worked examples."""
    return Table(f"{game}/examples", Example, fixed=True)


def rule(reference: str) -> Rule:
    """The rule that a reference such as `d6/wild-die` names."""
    game, _, id = reference.partition("/")
    return rules_of(game)[id]
