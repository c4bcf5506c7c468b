"""What was understood of pasted stat blocks, with what can be done with each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, ClassVar

from rules_core.errors import BadValueError, InputError
from rules_core.forms.fields import Paragraphs
from rules_core.forms.form import Form
from rules_core.games.d6.panels.characters.blocks import blocks_link, character_block, fight_link
from rules_core.games.d6.panels.characters.roster import sheet_link
from rules_core.games.d6.panels.craft import pasted
from rules_core.games.d6.rules.characters import Character
from rules_core.games.d6.rules.codes import Code
from rules_core.games.d6.saved import Hangar
from rules_core.games.d6.stat_blocks.characters import ReadCharacter
from rules_core.games.d6.stat_blocks.craft import ReadCraft
from rules_core.games.d6.stat_blocks.reader import MOST_BYTES, TOO_LONG, read_blocks
from rules_core.panels import Change, Event, Panel, button
from rules_core.panels.marked_text import (
    MEND_LINE,
    NO_OPEN_LINE,
    OPEN_LINE,
    marked_text,
    mended,
    opened,
)
from rules_core.render.citations import rule_link
from rules_core.render.html import Content, Html, tag
from rules_core.tables.library import per_edition
from rules_core.text import counted, listed, quoted

Read = ReadCharacter | ReadCraft

MOST_BLOCKS = 50
_UNTIL_MENDED: dict[str, Any] = {"dexterity": Code(2), "strength": Code(2)}


EVENTS = ("read", OPEN_LINE, MEND_LINE)
"""Those that `reread` answers."""
NO_PASTE = dict.fromkeys(("pasting", "pasted", "saved_as"), "") | NO_OPEN_LINE
_FEW_BLOCKS = 3


class _Blocks(Paragraphs):
    longest: ClassVar[int] = MOST_BYTES

    def read(self, text: str) -> str | None:
        if len(text) > self.longest:
            raise BadValueError(TOO_LONG)
        if len(_reader()(text)) > MOST_BLOCKS:
            raise BadValueError(f"The limit is {MOST_BLOCKS} stat blocks at a time.")
        return text


class Paste(Form):
    text = _Blocks(
        "Stat blocks", hint="Paste one or several, from a book, a web page or your notes."
    )


@per_edition
def _reader() -> Callable[[str], list[Read]]:
    """Each tap checks the text, acts on it and draws it, so the last reading is kept."""
    return lru_cache(maxsize=1)(read_blocks)


def blocks_in(view: Mapping[str, str]) -> list[Read]:
    try:
        return _reader()(view.get("pasted", ""))
    except BadValueError:
        return []


def reread(view: Mapping[str, str], event: Event) -> Change[Any]:
    """After a new paste, or a mend of one line."""
    if event.name == OPEN_LINE:
        return Change(view=opened(event))
    old, before = view.get("pasted", ""), len(blocks_in(view))
    if event.name == MEND_LINE:
        try:
            text = Paste({"text": mended(old, event)}).text
        except InputError as error:
            raise InputError("", str(error)) from None
    else:
        text = Paste(event.inputs).text
    if text == old:
        return Change(view=NO_OPEN_LINE)
    found = len(_reader()(text))
    if event.name == MEND_LINE and found == before:
        return Change(said="Changed the line.", view={"pasted": text} | NO_OPEN_LINE)
    said = f"Read {counted(found, 'stat block')}. Nothing is saved yet."
    return Change(said=said, view=NO_PASTE | {"pasting": "yes", "pasted": text})


def draw_box(panel: Panel[Any]) -> Html:
    """Where the text is pasted."""
    texts = {"text": panel.view["pasted"]} if panel.view.get("pasted") else None
    close = button("Close", "close")
    return panel.form("read", Paste, texts, close, submit="Read", focus=not texts)


def own_text(panel: Panel[Any], block: Read) -> Html:
    """The reader's text, marked. Among many blocks, one that is all read starts folded."""
    rulings = [
        "See our rulings on ",
        rule_link("d6/weapon-likes", panel.root, "weapons"),
        " and on ",
        rule_link("d6/pasted-figures", panel.root, "the rest"),
        ".",
    ]
    leans = isinstance(block, ReadCharacter) and block.reading.assumptions
    folded = len(blocks_in(panel.view)) > _FEW_BLOCKS and not block.unread
    return marked_text(panel, block.reading, rulings if leans else None, folded=folded)


def block_at(blocks: Sequence[Read], at: str) -> Read | None:
    return {str(place): each for place, each in enumerate(blocks)}.get(at)


def to_mend(block: ReadCharacter) -> Character:
    return Character(**_UNTIL_MENDED | block.values)


def unsaved(blocks: Sequence[Read], saved_as: Mapping[str, Character]) -> dict[str, Character]:
    """The whole characters that are still to be saved, by their place among the blocks."""
    return {
        str(at): block.character
        for at, block in enumerate(blocks)
        if isinstance(block, ReadCharacter) and not block.lacking and str(at) not in saved_as
    }


def preview(panel: Panel[Any], saved_as: Mapping[str, Character], hangar: Hangar) -> Content:
    blocks, root = blocks_in(panel.view), panel.root
    waiting = unsaved(blocks, saved_as).values()
    for_all = (
        [
            button(f"Save all {len(waiting)}", "keep", style="chip chip--main"),
            blocks_link("Add all to the fight", root, waiting),
        ]
        if len(waiting) > 1
        else []
    )
    return [
        (
            _card(panel, block, str(at), saved_as.get(str(at)), hangar)
            for at, block in enumerate(blocks)
        ),
        tag("div.panel__actions", for_all) if for_all else None,
    ]


def _card(
    panel: Panel[Any], block: Read, at: str, saved_as: Character | None, hangar: Hangar
) -> Html:
    root = panel.root
    if isinstance(block, ReadCraft):
        body = pasted.understood(block, at, hangar, root, own_text(panel, block))
    elif saved_as:
        body = [
            tag("p", f"Saved as {quoted(saved_as.name)}."),
            tag(
                "div.panel__actions",
                sheet_link("Sheet", root, saved_as),
                fight_link("Add to the fight", root, saved=saved_as.record_id),
            ),
        ]
    else:
        body = [own_text(panel, block), _understood(block, {"at": at}, root)]
    return tag("div.pasted", tag("h3", block.name), body, data_item=f"pasted-{at}")


def _understood(block: ReadCharacter, args: Mapping[str, str], root: str) -> Content:
    mend = button("Edit first", "mend", args, aria_label=f"Edit first: {block.name}")
    if block.lacking:
        text = f"No {listed(block.lacking, 'or')} was found. Change a line, or tap “Edit first”."
        return [tag("p.remark.warning", text), tag("div.panel__actions", mend)]
    who = block.character
    return [
        character_block(replace(who, notes=block.own_notes)),
        tag(
            "div.panel__actions",
            button("Save", "keep", args, style="chip chip--main", aria_label=f"Save {block.name}"),
            mend,
            blocks_link("Add to the fight", root, [who]),
        ),
    ]
