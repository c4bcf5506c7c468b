"""The place in a calculator where saved characters fill it in."""

from collections.abc import Iterable, Mapping, Sequence

from rules_core.forms.calculator import About
from rules_core.forms.fills import Fill, every_fills
from rules_core.render.html import Content, Html, tag


def draw_pickers(about: About, root: str) -> Content:
    """A fold for each kind of saved thing. They start empty, since only the browser knows them."""
    kinds = every_fills(about.game)
    return [
        tag(
            "details.fold.picker",
            tag("summary", f"Use a saved {known.noun}"),
            tag("div.picker__list"),
            tag("p.picker__note", aria_live="polite"),
            tag(
                "a.picker__link",
                f"Add or edit {known.nouns}",
                href=f"{root}saved/#{known.document.name}",
            ),
            data_widget="picker",
            data_document=known.document.name,
            data_crew=kinds[0].document.name if known.crewed else None,
            data_joined_with=known.joined_with.document.name if known.joined_with else None,
        )
        for known in kinds
        if known.parts.get(about.id)
    ]


def draw_choices(fills: Mapping[str, Iterable[Fill]], others: Sequence[str] = ()) -> Content:
    """A row of buttons for each name, but one row for all the `others`, with a list of them."""

    def choice(name: str, fill: Fill) -> Html:
        return tag("button.chip", fill.label, type="button", data_member=name, data_part=fill.id)

    def row(name: str, heading: Html, item: str | None = None) -> Html:
        parts = tag("div.picker__parts", (choice(name, fill) for fill in fills.get(name, ())))
        label = name or "Ready-made"
        return tag(
            "div.picker__row", heading, parts, role="group", aria_label=label, data_item=item
        )

    rows = [row(name, tag("b", name)) for name in fills if name not in others]
    if not others:
        return rows
    chosen = next((name for name in fills if name in others), "")
    listed = tag(
        "select",
        tag("option", "Or a ready-made one…", value="") if rows else None,
        (tag("option", each, selected=each == chosen) for each in others),
        aria_label="Ready-made",
    )
    return [*rows, row(chosen, listed, "ready-made")]
