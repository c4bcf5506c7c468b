"""Draws the backup: what is stored, and what a restore would change."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_core.panels.frame import action, disabled_until_mounted, status_line
from rules_core.render.html import Content, Html, tag
from rules_core.storage.backup import MOST_BYTES


class Holding(NamedTuple):
    """One kind of stored thing, and a few words on its state."""

    title: str
    state: str
    address: str = ""
    losses: str = ""
    """Who or what a restore would take away or change."""


def _listing(holdings: Iterable[Holding]) -> Html:
    items = (
        tag(
            "li",
            tag("a", each.title, href=each.address) if each.address else tag("b", each.title),
            f": {each.state}",
            [". ", tag("b", each.losses)] if each.losses else None,
        )
        for each in holdings
    )
    return tag("ul.backup__list", items)


def draw_holdings(holdings: list[Holding], set_aside: Mapping[str, int]) -> Content:
    """What is stored. `set_aside` has the length of each unreadable text that was kept."""
    kept = (
        tag(
            "li.roster__card",
            tag(
                "p",
                tag("b", id),
                tag(
                    "span",
                    f"This couldn't be read, and was set aside. It has {length:,} characters of "
                    "text.",
                ),
            ),
            action("Download", "fetch", data_id=id, aria_label=f"Download {id}"),
            action("Discard", "discard", data_id=id, aria_label=f"Discard {id}"),
        )
        for id, length in set_aside.items()
    )
    return [
        _listing(holdings) if holdings else tag("p.roster__empty", "Nothing is stored yet."),
        tag("ul.roster", kept) if set_aside else None,
    ]


def draw_preview(file: str, changes: list[Holding], notes: list[str]) -> Html:
    """What restoring a file would change, with the buttons to go on or cancel."""
    restore = tag("button.chip.chip--main", "Restore", type="button", data_action="restore")
    return tag(
        "div.notice",
        tag("p", f"Restoring {file} would change {'this:' if changes else 'nothing.'}"),
        _listing(changes) if changes else None,
        (tag("p", note) for note in notes),
        tag("div.panel__actions", restore if changes else None, action("Cancel", "cancel")),
        tabindex=-1,
    )


def draw_backup() -> Html:
    """The backup's frame, which its script fills."""
    chooser = tag("input", type="file", accept=".json,application/json", data_most=MOST_BYTES)
    buttons = tag(
        "div.panel__actions",
        tag("button.chip.chip--main", "Download a backup", type="button", data_action="export"),
        action("Share a backup", "share", hidden=True),
        tag("label.chip.upload", "Restore from a file", chooser),
    )
    return tag(
        "section.panel",
        tag("div.panel__bar", status_line(), action("Undo the restore", "undo", hidden=True)),
        tag("div.panel__notices", role="alert"),
        disabled_until_mounted(
            [
                tag("div.backup__holdings", draw_holdings([], {})),
                tag("p.panel__backed-up.backup__date"),
                buttons,
                tag("div.backup__preview"),
            ]
        ),
        aria_label="Backup and restore",
        data_widget="backup",
        data_state="prerendered",
        data_search_exclude="",
    )
