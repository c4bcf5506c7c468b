from dataclasses import replace

import pytest

from rules_core.errors import InputError
from rules_core.games.d6.panels.characters import D6Characters
from rules_core.games.rhand.panels.characters import RhandCharacters
from rules_core.games.snap_roll.panels.ships import SnapRollShips
from rules_core.panels import Event
from rules_core.storage.members import MOST_MEMBERS
from tests.support.samples import sample_of


def saving(inputs, editor="new", name=""):
    return Event("save", {"editor": editor, "name": name}, inputs)


@pytest.fixture(params=[D6Characters, SnapRollShips, RhandCharacters])
def panel(request):
    return request.param(sample_of(request.param.document))


def test_the_editor_gives_back_whoever_it_was_opened_on(panel):
    for member in (*panel.value.members, *panel.ready_made()):
        assert panel.member_from({**panel.texts_of(member), "name": member.name}) == member


def test_renaming_keeps_the_place_and_deleting_takes_only_one(panel):
    first, second = panel.value.members
    inputs = {**panel.texts_of(first), "name": " New  name "}
    renamed = panel.update(saving(inputs, "edit", first.name)).value
    assert renamed.members == (replace(first, name="New name"), second)
    assert panel.update(Event("delete", {"name": first.name})).value.members == (second,)


def test_editing_someone_whom_another_tab_has_deleted_adds_them_again(panel):
    change = panel.update(saving({"name": "Gone"}, "edit", "Gone"))
    assert (len(change.value.members), change.said) == (3, "Added Gone.")


def test_a_name_must_be_given_short_and_free(panel):
    first, second = panel.value.members
    causes = {"": "needs a name", "x" * 61: "too long", second.name.upper(): "already saved"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            panel.update(saving({"name": name}, "edit", first.name))


def test_a_full_roster_names_its_limit(panel):
    crowd = tuple(replace(panel.value.members[0], name=f"{n}") for n in range(MOST_MEMBERS))
    with pytest.raises(InputError, match="limit is 200"):
        type(panel)(panel.document.kind(members=crowd)).update(saving({"name": "One more"}))


@pytest.mark.parametrize(
    ("kind", "inputs", "within"),
    [
        (D6Characters, {"dodge": "4D", "others": "Dodge@5D"}, (0, "skill")),
        (RhandCharacters, {"levels": "Climbing@1,climbing@2"}, (1, "skill")),
    ],
)
def test_a_skill_given_twice_is_refused_at_its_row(kind, inputs, within):
    with pytest.raises(InputError, match="given twice") as refusal:
        kind(kind.document.kind()).update(saving({"name": "Ann", **inputs}))
    assert refusal.value.within == within
