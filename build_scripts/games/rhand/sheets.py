"""A site owner's Action/Reaction rows, read as the browser reads a reader's."""

from dataclasses import fields

from build_scripts.overlay.spreadsheets import SheetFormat, with_known_columns
from rules_core.games.rhand.homebrew import sheets
from rules_core.games.rhand.rules.feats import FEATS, Feat
from rules_core.spreadsheet import Line, SheetError, read_sheet


def _has_feats(content: bytes) -> bool:
    try:
        read_sheet(content, sheets.COLUMNS, sheets.REQUIRED)
    except SheetError:
        return False
    return True


def _feat_lines(content: bytes) -> list[Line]:
    """A build also knows columns such as `id` and `keywords`."""
    columns = {field.name: () for field in fields(Feat) if field.name != "name"} | sheets.COLUMNS
    sheet = with_known_columns(read_sheet(content, columns, sheets.REQUIRED), columns)
    lines = []
    for line, row in zip(sheet.lines, sheets.checked_rows(sheet), strict=True):
        cells = line.cells | {key: cell for key, cell in row._asdict().items() if key in line.cells}
        cells["name"] = cells.pop("feat")
        lines.append(Line(line.number, cells))
    return lines


FEAT_SHEET = SheetFormat(FEATS, _has_feats, _feat_lines)
