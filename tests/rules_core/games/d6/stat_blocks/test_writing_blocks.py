import re
from dataclasses import replace
from html import unescape
from itertools import cycle, islice
from urllib.parse import parse_qs

from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.games.d6.panels.characters.blocks import blocks_link
from rules_core.games.d6.panels.characters.editor import Sheet
from rules_core.games.d6.panels.characters.pasting import MOST_BLOCKS
from rules_core.games.d6.rules.cast import CHARACTERS, ready_made
from rules_core.games.d6.rules.codes import Code, DamageCode
from rules_core.games.d6.rules.gear import Carried, Worn
from rules_core.games.d6.stat_blocks import gear_text, writer
from rules_core.games.d6.stat_blocks.reader import read_characters
from rules_core.games.d6.stat_blocks.writer import stat_block, verbatim_block

AWKWARD = [
    "Dexterity 3D",
    "Move: 4",
    "(",
    ")",
    ",",
    "«",
    "»",
    "%AB",
    "a",
    "5D",
    " ",
    "–",
    "**",
    "Hull: 2D",
]
TEXTS = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=4).map("".join).filter(str.strip)


def test_a_plain_character_is_a_classic_block():
    assert stat_block(CHARACTERS["gambler"].character).splitlines()[-4:] == [
        "STRENGTH 1D+2",
        "TECHNICAL 1D+1",
        "Move: 10",
        "Equipment: Hold-out blaster (3D)",
    ]


def test_the_whole_cast_reads_back_from_one_text():
    assert read_characters("\n\n".join(map(stat_block, ready_made()))) == list(ready_made())


def test_a_link_holds_as_many_as_can_be_pasted_and_reads_nothing_back(monkeypatch):
    people = list(islice(cycle(ready_made()), MOST_BLOCKS))
    with monkeypatch.context() as patch:
        patch.delattr(writer, "read_characters")
        patch.delattr(gear_text, "_things_in")
        link = blocks_link("Add", "", people)
    address = unescape(re.findall(r'="(d6/fight/[^"]*)"', link)[-1])
    assert read_characters(parse_qs(address.partition("?")[2])["block"][0]) == people


def test_everything_that_the_editor_takes_reads_back():
    gun = "blaster-pistol@2@Old Red@4D+1 (stun)@2-8/20/90@@firearms@relics@physical@@@1/3@9"
    gun += "@+2@1D@no@yes@walker@Hot"
    others = "stun-grenade@3@@5D/4D@@@@@@@3/9,@1@Fist spike@STR+1D (max 5D)@@natural@@@@easy"
    who = Sheet(
        {
            "name": "Ann", "skills": "sense@2D,sabacc@5D,sneak@4D@urban", "party": "yes",
            "weapons": f"{gun},{others}", "scale": "speeder",
            "armour": "stormtrooper", "armour_energy": "+2", "armour_dexterity_penalty": "0",
            "injury": "wounded_twice", "medpacs": "2", "techniques": "flip,disarm",
            "shields": "1D", "initiative_bonus": "+1", "actions_without_penalty": "2", "move": "0",
        }
    ).character().with_stock({"medpacs": 1})  # fmt: skip
    assert read_characters(stat_block(who)) == read_characters(verbatim_block(who)) == [who]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_any_words_read_back(text, other):
    who = replace(
        CHARACTERS["thug"].character,
        name=text,
        type=other,
        notes=f"{other}\n\n{text}",
        equipment=(text,),
        skills={other.lower(): Code(4)},
        weapons=(Carried(name=other, damage=DamageCode(Code(4))), Carried(like="old-thing")),
        armour=Worn(name=text, physical=Code(1)),
    )
    assert read_characters(stat_block(who)) == read_characters(verbatim_block(who)) == [who]
