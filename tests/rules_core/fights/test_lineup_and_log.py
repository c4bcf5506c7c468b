import re
from typing import NamedTuple

import pytest

from rules_core import InputError
from rules_core.fights.lineup import MOST_MEMBERS, places
from rules_core.fights.log import MOST_LINES, Explanation, Line, logged, round_begins
from rules_core.fights.log_view import draw_log
from rules_core.render.html import joined


class Named(NamedTuple):
    id: int
    name: str


@pytest.mark.parametrize(
    ("present", "copies", "names"),
    [
        ([], 1, ["Thug"]),
        ([], 3, ["Thug 1", "Thug 2", "Thug 3"]),
        (["Thug"], 1, ["Thug 2"]),
        (["Thug 1", "Thug 2"], 1, ["Thug 3"]),
        (["Thug 2"], 2, ["Thug 1", "Thug 3"]),
    ],
)
def test_newcomers_get_names_and_ids_of_their_own(present, copies, names):
    roster = [Named(id, name) for id, name in enumerate(present, 1)]
    assert places(roster, "Thug", copies) == list(enumerate(names, len(present) + 1))


def test_a_fight_has_a_limit():
    assert len(places([], "Thug", MOST_MEMBERS)) == MOST_MEMBERS
    with pytest.raises(InputError, match=f"at most {MOST_MEMBERS}"):
        places([Named(1, "Han")], "Thug", MOST_MEMBERS)


def test_a_step_that_opens_a_round_is_shown_under_that_round():
    log = ()
    for headline in ("The round ends.", round_begins(2)):
        log = logged(log, 1, Explanation(headline))
    shown = re.findall(r">([^<]+)<", joined(draw_log(log, {}, None, "")))
    assert shown == ["Log", "Round 2", "Round 2 begins.", "Round 1", "The round ends."]


def test_the_oldest_entries_make_room_and_the_last_always_stays():
    def entry(lines):
        return Explanation("A step.", (Line("Why."),) * lines)

    log = ()
    for _ in range(12):
        log = logged(log, 1, entry(MOST_LINES // 10 - 1))
    assert [each.number for each in log] == list(range(3, 13))
    assert [each.number for each in logged(log, 1, entry(2 * MOST_LINES))] == [13]
