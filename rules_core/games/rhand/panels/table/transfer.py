"""Importing, with its preview, and exporting."""

import json
from collections.abc import Sequence

from rules_core.errors import InputError
from rules_core.games.rhand.homebrew.collection import Homebrew, Merge
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.homebrew.sheets import Imported, read_rows, write_rows
from rules_core.games.rhand.panels.table.forms import PasteForm
from rules_core.panels import Change, Download, Event, Panel, button, upload
from rules_core.render.blocks import scrolling
from rules_core.render.html import Content, Html, tag
from rules_core.spreadsheet import MOST_BYTES, MOST_ROWS, Fault, SheetError
from rules_core.text import counted, listed, quoted

_HEADINGS = ("Skill", "Feat", "Base Odds", "Notes")
_ROWS_PREVIEWED = 20
_FAULTS_SHOWN = 10
_NO_IMPORT = {"preview": "", "findings": "", "faults": ""}


def _read(homebrew: Homebrew, content: bytes) -> Change[Homebrew]:
    imported = read_rows(content)
    if not imported.rows:
        raise SheetError(Fault(0, "There are no rows under the header."))
    view = {
        "preview": json.dumps(imported.rows, ensure_ascii=False, separators=(",", ":")),
        "findings": _findings(imported, _merged(homebrew, imported.rows)),
    }
    said = f"Read {counted(len(imported.rows), 'row')}. Nothing is saved yet."
    return Change(said=said, view=_NO_IMPORT | view)


def _merged(homebrew: Homebrew, rows: Sequence[OwnRow]) -> Merge:
    merge = homebrew.merged(rows)
    if (total := len(merge.result.rows)) > MOST_ROWS:
        cause = f"The limit is {MOST_ROWS:,} rows of your own, and this would make {total:,}."
        raise SheetError(Fault(0, cause))
    return merge


def _findings(imported: Imported, merge: Merge) -> str:
    told = [f"{counted(merge.added, 'row')} to add."]
    if same := len(imported.rows) - merge.added:
        told.append(f"{counted(same, 'row is a copy', 'rows are copies')}, and will be skipped.")
    if merge.replaced:
        replaced = counted(merge.replaced, "row")
        told.append(f"{replaced} of yours with the same skill and feat will be replaced.")
    if ignored := imported.ignored_columns:
        told.append(f"Columns left out: {listed(map(quoted, ignored))}.")
    return " ".join(told)


def read_file(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    try:
        return _read(panel.value, event.file.content if event.file else b"")
    except SheetError as error:
        faults = "\n".join(error.sentences(_FAULTS_SHOWN))
        return Change(said="Nothing was imported.", view=_NO_IMPORT | {"faults": faults})


def read_paste(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    try:
        # As it came, since an empty first cell is a tab that a form would strip.
        return _read(panel.value, event.inputs.get("pasted", "").encode(errors="replace"))
    except SheetError as error:
        raise InputError("pasted", f"Nothing was imported. {error}") from None


def _previewed(panel: Panel[Homebrew]) -> list[OwnRow]:
    return [OwnRow(*cells) for cells in json.loads(panel.view.get("preview", "[]"))]


def confirm(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    if not (rows := _previewed(panel)):
        raise InputError("import", "No rows are waiting to be imported.")
    try:
        merge = _merged(panel.value, rows)
    except SheetError as error:
        raise InputError("import", str(error)) from None
    view = _NO_IMPORT | {"importing": "", "filter": "", "page": ""}
    return Change(merge.result, f"Imported {counted(merge.added, 'row')}.", view)


def begin(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    return Change(view={"importing": "yes"})


def cancel(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    return Change(view=_NO_IMPORT | {"importing": ""})


def export(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    rows = panel.value.rows
    file = Download("rhand-feats.csv", write_rows(rows), "text/csv")
    return Change(said=f"Exported {counted(len(rows), 'row')}.", download=file)


def draw_import(panel: Panel[Homebrew]) -> Html | None:
    if rows := _previewed(panel):
        return tag("div.feats__editor", _preview(rows, panel.view.get("findings", "")))
    if not panel.view.get("importing"):
        return None
    faults = [tag("li", text) for text in panel.view.get("faults", "").splitlines()]
    return tag(
        "div.feats__editor",
        tag("p", "The columns are skill, feat, base odds and, if you like, notes, in any order."),
        upload(
            "Choose a CSV file", "read-file", accept=".csv,.tsv,.txt,text/*", most_bytes=MOST_BYTES
        ),
        tag("div.remark.bad", "Nothing was imported.", tag("ul", faults), role="alert")
        if faults
        else None,
        panel.form(
            "read-paste", PasteForm, None, button("Cancel", "cancel-import"), submit="Preview"
        ),
    )


def _preview(rows: Sequence[OwnRow], findings: str) -> Content:
    def drawn(row: OwnRow) -> Html:
        cells = zip(_HEADINGS, row, strict=True)
        return tag("tr", (tag("td", cell, data_label=heading) for heading, cell in cells))

    table = tag(
        "table.rules.rules--stacked.feats__preview",
        tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in _HEADINGS))),
        tag("tbody", map(drawn, rows[:_ROWS_PREVIEWED])),
    )
    more = len(rows) - _ROWS_PREVIEWED
    return [
        tag("p", tag("b", "Preview."), " ", findings),
        tag(
            "div.panel__actions",
            button("Import these rows", "import", style="chip chip--main"),
            button("Cancel", "cancel-import"),
        ),
        scrolling("Preview", table),
        tag("p.field__note", f"And {counted(more, 'more row')}.") if more > 0 else None,
    ]
