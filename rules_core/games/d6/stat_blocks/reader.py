"""The one reader of stat blocks, for the page, the fight and the command line."""

from rules_core.errors import BadValueError
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.stat_blocks.characters import CharacterReader, ReadCharacter
from rules_core.games.d6.stat_blocks.craft import CraftReader, ReadCraft
from rules_core.games.d6.stat_blocks.items import ItemReader
from rules_core.games.d6.stat_blocks.labels import blocks_in
from rules_core.games.d6.stat_blocks.pasted import Pasted
from rules_core.text import quoted

MOST_BYTES = 100_000
TOO_LONG = (
    f"This is too long. The limit is {MOST_BYTES // 1000} kB, so give fewer blocks at a time."
)
_NOTHING = (
    "No stat block was found. A character needs attributes, such as Dexterity 3D, "
    "and a craft needs a Hull or Body Strength."
)


def read_blocks(text: str) -> list[ReadCharacter | ReadCraft]:
    """Raises a `BadValueError` for too much text, or for text with no block in it."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise BadValueError(TOO_LONG)
    pasted = Pasted(text)
    if not (blocks := blocks_in(pasted.text)):
        raise BadValueError(_NOTHING)
    items = ItemReader(pasted)
    return [
        (CraftReader(pasted) if block.is_craft else CharacterReader(pasted, items)).read(block.text)
        for block in blocks
    ]


def read_characters(text: str) -> list[Character]:
    """Raises a `BadValueError` unless every block is a whole character."""
    characters = []
    for block in read_blocks(text):
        if isinstance(block, ReadCraft):
            raise BadValueError(f"{quoted(block.name)} is a craft, and this takes characters.")
        characters.append(block.character)
    return characters
