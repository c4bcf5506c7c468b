"""The saved D6 characters."""

from collections.abc import Mapping, Sequence

from rules_core.games.d6 import saved
from rules_core.games.d6.panels.characters.editor import Sheet, texts_of
from rules_core.games.d6.rules.cast import ready_made
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.saved import D6_CHARACTERS
from rules_core.panels.roster import RosterPanel


class D6Characters(RosterPanel[Character]):
    id = "d6-characters"
    document = D6_CHARACTERS
    editor = Sheet

    def summary(self, member: Character) -> str:
        return saved.summary(member)

    def missing(self, member: Character) -> Sequence[str]:
        return member.missing_gear

    def ready_made(self) -> Sequence[Character]:
        return ready_made()

    def member_from(self, inputs: Mapping[str, str]) -> Character:
        return Sheet(inputs).character()

    def texts_of(self, member: Character) -> Mapping[str, str]:
        return texts_of(member)
