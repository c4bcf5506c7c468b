"""Which rows the table shows: ours and a page of the reader's, skill by skill."""

from math import ceil
from typing import NamedTuple

from rules_core.games.rhand.homebrew.collection import Homebrew, matches
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.rules.feats import FEATS, Feat, name_key
from rules_core.text import whole_number

PAGE_SIZE = 100


class Group(NamedTuple):
    skill: str
    ours: list[Feat]
    own: list[OwnRow]


class Listing(NamedTuple):
    groups: list[Group]
    found: int
    page: int
    pages: int


def listing(homebrew: Homebrew, query: str, wanted_page: str) -> Listing:
    """Our rows are all on the first page, where links to them lead."""
    words = query.casefold().split()
    ours = [
        feat
        for feat in FEATS
        if matches(words, (feat.skill, feat.name, feat.notes, *feat.keywords))
    ]
    own = homebrew.matching(query)
    pages = max(1, ceil(len(own) / PAGE_SIZE))
    page = min(max(1, whole_number(wanted_page) or 1), pages)

    groups: dict[str, Group] = {}

    def group(skill: str) -> Group:
        return groups.setdefault(name_key(skill), Group(skill, [], []))

    for feat in ours if page == 1 else ():
        group(feat.skill).ours.append(feat)
    for skill in homebrew.skills if page == 1 else ():
        if matches(words, [skill]) and not homebrew.by_skill[name_key(skill)]:
            group(skill)
    for row in own[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]:
        group(row.skill).own.append(row)
    # Rows and skills keep their places whether a skill has rows yet or not.
    order = {key: at for at, key in enumerate(homebrew.by_skill, 1)}
    keys = sorted(groups, key=lambda key: 0 if groups[key].ours else order[key])
    return Listing([groups[key] for key in keys], len(ours) + len(own), page, pages)
