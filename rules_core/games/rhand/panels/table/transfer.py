"""The steps of an import, and the export."""

from collections.abc import Mapping

from rules_core.errors import InputError
from rules_core.games.rhand.homebrew.capitals import as_title
from rules_core.games.rhand.homebrew.collection import Homebrew
from rules_core.games.rhand.homebrew.entries import Answer
from rules_core.games.rhand.homebrew.revising import new_places
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.homebrew.sheets import write_rows
from rules_core.games.rhand.panels.table.editing import typed_row, typed_skill
from rules_core.games.rhand.panels.table.forms import EncodingForm
from rules_core.games.rhand.panels.table.preview import (
    CLOSED,
    Preview,
    opened,
    with_answers,
    with_wanted,
)
from rules_core.panels import Change, Download, Event, Panel
from rules_core.spreadsheet import MOST_ROWS, Fault, SheetError
from rules_core.text import counted, quoted

NO_IMPORT = CLOSED | {"importing": "", "faults": ""}
_ANSWERS: dict[str, tuple[Answer, str]] = {
    "heading": ("heading", "It is read as a skill."),
    "row": ("row", "It is read as a row of its own."),
    "tail": ("tail", "It is read as part of the row before."),
    "skip": ("skip", "It is skipped."),
}


def _preview(panel: Panel[Homebrew]) -> Preview:
    if "source" not in panel.view or panel.view.get("importing"):
        raise InputError("import", "No rows are waiting to be imported.")
    return Preview(panel.view, panel.value)


def _require_room(preview: Preview) -> None:
    if (total := len(preview.rows.result.rows)) > MOST_ROWS:
        cause = f"The limit is {MOST_ROWS:,} rows of your own, and this would make {total:,}."
        raise SheetError(Fault(0, cause))


def _read(panel: Panel[Homebrew], content: bytes, *, pasted: bool) -> Change[Homebrew]:
    earlier = Preview(panel.view, panel.value) if "source" in panel.view else None
    view = NO_IMPORT | opened(content, panel.value) | {"pasted": "yes" if pasted else ""}
    view["saved"] = panel.view.get("saved", "")
    view["renamed"] = panel.view.get("renamed", "") if pasted else ""
    preview = Preview(view, panel.value)
    if not preview.read.entries:
        raise SheetError(Fault(0, "There are no rows under the header."))
    _require_room(preview)
    said = "Check the preview. Nothing is saved yet."
    if earlier and (given := {*earlier.answers, *earlier.wanted}):
        moved = new_places(given, earlier.read.entries, preview.read.entries)
        view |= with_answers({moved[at]: it for at, it in earlier.answers.items() if at in moved})
        view |= with_wanted(moved[at] for at in earlier.wanted if at in moved)
        said += f" {counted(len(moved), 'answer is', 'answers are')} kept."
        if lost := len(given) - len(moved):
            said += f" {counted(lost, 'no longer applies', 'no longer apply')}."
    return Change(said=said, view=view)


def read_file(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    try:
        return _read(panel, event.file.content if event.file else b"", pasted=False)
    except SheetError as error:
        return Change(said="Nothing was imported.", view={"importing": "yes", "faults": str(error)})


def read_paste(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    # As it came, since an empty first cell is a tab that a form would strip.
    content = event.inputs.get("pasted", "").encode(errors="replace")
    try:
        return _read(panel, content, pasted=True)
    except SheetError as error:
        raise InputError("pasted", f"Nothing was imported. {error}") from None


def set_encoding(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    before, view = _preview(panel), {"code_page": EncodingForm(event.inputs).encoding}
    try:
        after = Preview({**panel.view, **view, "answers": ""}, panel.value)
    except SheetError as error:
        raise InputError("encoding", str(error)) from None
    if len(after.read.entries) != len(before.read.entries):
        view |= {"answers": "", "wanted": "", "mending": ""}
    return Change(said="The file has been read again.", view=view)


def _places(event: Event) -> list[int]:
    return [int(place) for place in event.args["places"].split()]


def _answered(panel: Panel[Homebrew], new: Mapping[int, Answer], said: str) -> Change[Homebrew]:
    return Change(said=said, view=with_answers({**_preview(panel).answers, **new}))


def answer(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    given, said = _ANSWERS[event.args["answer"]]
    line = event.args["line"]
    return _answered(panel, dict.fromkeys(_places(event), given), f"Line {line}: {said}")


def mend(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    """Takes an edited row for its first entry, and skips the others, whose words it has."""
    row, (first, *others) = typed_row(event), _places(event)
    # Unless they moved it, it goes with its neighbours if a line above turns out to be a skill.
    earlier = _preview(panel).answers.get(first)
    moved = row.skill != event.args.get("under") or (isinstance(earlier, OwnRow) and earlier.skill)
    mended = row if moved else row._replace(skill="")
    new: dict[int, Answer] = {first: mended, **dict.fromkeys(others, "skip")}
    return _answered(panel, new, f"Edited {quoted(row.feat)}. It is not imported yet.")


def make_skill(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    """Takes a row for a heading, named as in the form for mending if that is open."""
    name = typed_skill(event.inputs.get("feat", event.args["name"]), "feat")
    skill, (first, *others) = as_title(name.upper()), _places(event)
    new: dict[int, Answer] = {first: OwnRow(skill, ""), **dict.fromkeys(others, "skip")}
    return _answered(panel, new, f"{quoted(skill)} is read as a skill, with its rows below.")


def rename_skill(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    name = typed_skill(event.inputs.get("skill", ""))
    view = _preview(panel).with_skill_renamed(event.args["skill"], name)
    return Change(said=f"Its rows will be filed under {quoted(name)}.", view=view)


def make_row(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    """Takes a heading for a remark, so that it and its rows go under the skill above."""
    name = event.args["name"]
    said = f"{quoted(name)} is read as a row, under the skill above."
    return _answered(panel, {_places(event)[0]: OwnRow("", name)}, said)


def add_twin(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    wanted = _preview(panel).wanted | {_places(event)[0]}
    return Change(said="Your row will be added.", view=with_wanted(wanted))


def take_first_choices(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    preview = _preview(panel)
    new: dict[int, Answer] = {d.place: d.choices[0].kind for d in preview.doubts if d.choices}
    wanted = set(preview.wanted)
    for twin in preview.rows.twins:
        if twin.same_name:
            wanted.add(twin.found.places[0])
        else:
            new |= dict.fromkeys(twin.found.places, "skip")
    view = with_answers(preview.answers | new) | with_wanted(wanted)
    return Change(said="Took the first choice for each question. Check the rows below.", view=view)


def ask_again(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    preview, places = _preview(panel), set(_places(event))
    answers = {place: given for place, given in preview.answers.items() if place not in places}
    view = with_answers(answers) | with_wanted(preview.wanted - places)
    return Change(said="Your answer is taken back.", view=view)


def confirm(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    """Saves the rows that are settled. The preview stays open while it has questions."""
    preview = _preview(panel)
    try:
        _require_room(preview)
    except SheetError as error:
        raise InputError("import", str(error)) from None
    view = {"filter": "", "page": "", "preview_page": ""} | (
        preview.with_rows_saved() if preview.questions else NO_IMPORT
    )
    return Change(preview.rows.result, f"Imported {counted(len(preview.rows.new), 'row')}.", view)


def export(panel: Panel[Homebrew], event: Event) -> Change[Homebrew]:
    rows = panel.value.rows
    file = Download("rhand-feats.csv", write_rows(rows), "text/csv")
    return Change(said=f"Exported {counted(len(rows), 'row')}.", download=file)
