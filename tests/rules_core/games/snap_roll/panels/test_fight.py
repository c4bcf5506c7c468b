"""The dogfight's panel, driven through what it draws, and what version 1 stored."""

import json
import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from rules_core import InputError
from rules_core.games.snap_roll.panels.fight.panel import DOGFIGHT, SnapRollFight
from rules_core.games.snap_roll.rules.combat.hits import cut_of
from rules_core.games.snap_roll.saved import SHIPS, Ships
from rules_core.panels import Event
from rules_core.render.html import joined
from rules_core.storage import UnreadableError
from tests.support.dogfight import Sky, craft
from tests.support.samples import sample_text

MARKUP = "<script>x</script>"
SAVED = SHIPS.loads(sample_text(SHIPS.name, 2))


def send(panel, event, args=None, /, **inputs):
    return panel.after(panel.update(Event(event, args or {}, inputs, random=Random(1))))


def empty(saved=SAVED):
    return SnapRollFight(DOGFIGHT.kind(), others={SHIPS.name: saved})


def playing(fight):
    sky = Sky()
    sky.fight = fight
    return sky


@pytest.mark.parametrize("pilot", ["alliance-ace", "tie-ace", "tie-pilot", "own"])
def test_choosing_a_pilot_never_changes_the_craft(pilot):
    assert "data-fills" not in joined(send(empty(), "view", {"adding": "yes"}).draw())
    (added,) = send(empty(), "add", ship="a-wing", pilot=pilot).members
    assert (added.vehicle, added.speed, added.minions) == ("a-wing", 6, 3 * (pilot == "tie-pilot"))


def test_a_stock_craft_gets_its_gunners_and_a_saved_one_its_own_crew():
    (stock,) = send(empty(), "add", {"team": "npc"}, ship="yt-1300", pilot="alliance-ace").members
    assert [hand.sheet.name for hand in stock.crew] == ["Pilot", "Gunner 1", "Gunner 2"]
    (own,) = send(empty(), "add", {"team": "pc"}, ship="Saved: Lucky Star").members
    assert (own.team, len(own.crew), len(own.weapons), cut_of(own)) == ("pc", 4, 3, 3)


def test_a_ship_whose_craft_the_edition_lacks_is_refused():
    lost = replace(SAVED.members[1], vehicle="old-thing")
    with pytest.raises(InputError, match="This edition has no “old-thing”"):
        send(empty(Ships(members=(lost,))), "add", ship=f"Saved: {lost.name}")


def test_a_version_1_fight_goes_on_with_its_waiting_hit_and_then_rolls_initiative():
    sky = playing(DOGFIGHT.loads(sample_text(DOGFIGHT.name)))
    ace, group = sky.fight.craft
    assert (ace.team, ace.crew[0].strain, ace.system_strain, cut_of(ace)) == ("npc", 2, 3, 6)
    assert [(it.shots_left, it.ready_in) for it in ace.weapons] == [(None, 0), (5, 5)]
    assert [hit.id for _, hit in ace.in_force] == ["tailspin"]
    assert (group.flying, group.hull_trauma, len(sky.fight.log)) == (2, 13, 13)
    sky.tap("A Linked hit", "Done spending")  # It was pinned, and so has no Snap Roll.
    assert (sky[1].hull_trauma, sky.question.key, sky.fight.round) == (10, "initiative", 3)


@pytest.mark.parametrize(
    ("harm", "left"),
    [
        ({"lost_to_criticals": 2}, 2),
        ({"hull_trauma": 6, "system_strain": 9}, 3),
        ({"hull_trauma": 99}, 0),
    ],
)
def test_a_version_1_group_keeps_as_many_craft_as_it_had(harm, left):
    packed = json.loads(sample_text(DOGFIGHT.name))
    packed["data"]["craft"][1] |= {"hull_trauma": 0, "lost_to_criticals": 0} | harm
    assert DOGFIGHT.unpack(packed).craft[1].flying == left


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"turn":{"who":{"craft":1', '"turn":{"who":{"craft":9'),
        ('"target":2', '"target":9'),
        ('"speed":3', '"speed":-3'),
    ],
)
def test_a_fight_that_play_cant_lead_to_is_refused(good, bad):
    text = sample_text(DOGFIGHT.name, 2)
    assert good in text
    with pytest.raises(UnreadableError):
        DOGFIGHT.loads(text.replace(good, bad))


def test_a_fight_is_still_drawn_when_its_rows_and_rules_have_gone():
    text = sample_text(DOGFIGHT.name, 2)
    for id in ("yt-1300", "tailspin", "snap-roll/gunnery"):
        assert f'"{id}"' in text
        text = text.replace(f'"{id}"', '"gone"')
    for member in (fight := DOGFIGHT.loads(text)).craft:
        assert member.name in joined(SnapRollFight(fight, {"open": str(member.id)}).draw())


def forms_and_buttons(panel):
    """Each event that the drawing can send, with its arguments and its form's texts."""
    html = joined(panel.draw())
    assert MARKUP not in html
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    texts = {
        key: unescape(text)
        for text, key in re.findall(r'type="text" value="([^"]*)"[^>]* name="(\w+)"', html)
    }
    texts |= dict(
        re.findall(r'<select[^>]* name="(\w+)"(?:(?!</select>).)*?value="([^"]*)" selected', html)
    )
    texts |= dict.fromkeys(re.findall(r'value="yes" checked[^>]* name="(\w+)"', html), "yes")
    sends = re.findall(r'data-event="([\w-]+)"(?: data-args="([^"]*)")?', html)
    return [(name, json.loads(unescape(args) or "{}")) for name, args in sends], texts


def test_saving_an_untouched_correction_changes_nothing():
    fight = DOGFIGHT.loads(sample_text(DOGFIGHT.name, 2))
    for member in fight.craft:
        panel = SnapRollFight(fight, {"open": str(member.id), "editor": "correct"})
        after = send(panel, "correct", {"id": str(member.id)}, **forms_and_buttons(panel)[1]).value
        assert (after.craft, after.ranges, after.log[-1].told.lines) == (
            fight.craft,
            fight.ranges,
            (),
        )


def test_taking_back_the_damage_that_stopped_a_craft_restarts_it():
    fight = Sky(craft("yt-1300", hull_trauma=30, condition="adrift"), craft("x-wing")).fight
    panel = SnapRollFight(fight, {"open": "1", "editor": "correct"})
    texts = forms_and_buttons(panel)[1] | {"hull_trauma": "3"}
    assert send(panel, "correct", {"id": "1"}, **texts).members[0].condition == "flying"


@pytest.mark.parametrize("seed", range(3))
def test_any_taps_and_typing_give_a_storable_fight_or_a_refusal(seed):
    random = Random(seed)
    panel = send(empty(), "add", {"team": "pc"}, name=MARKUP)
    panel = send(panel, "add", {"team": "npc"}, ship="tie-bomber", copies="3")
    stale, _ = forms_and_buttons(panel)
    for _ in range(150):
        sends, texts = forms_and_buttons(panel)
        # Now and then the tap lands on an earlier drawing, as it can with two tabs.
        among, stale = stale if random.random() < 0.1 else sends, sends
        names = sorted({name for name, _ in among} - {"end"})
        name = random.choices(names, [4 if each == "answer" else 1 for each in names])[0]
        args = random.choice([args for each, args in among if each == name])
        if texts and random.random() < 0.4:
            texts[random.choice(list(texts))] = random.choice(["", "0", "3", "-4", "9999", MARKUP])
        try:
            panel = panel.after(panel.update(Event(name, args, texts, random=random)))
        except InputError as refusal:
            assert refusal.message  # noqa: PT017  (a refusal is allowed here, and not required)
        assert DOGFIGHT.loads(DOGFIGHT.dumps(panel.value)) == panel.value
    assert len(panel.value.log) > 10
