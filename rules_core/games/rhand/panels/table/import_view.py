"""Draws an import: where the table is pasted, and then the preview with its questions."""

from binascii import a2b_base64
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from rules_core.games.rhand.homebrew.collection import Homebrew
from rules_core.games.rhand.homebrew.comparing import Twin
from rules_core.games.rhand.homebrew.entries import Answer, Doubt, Found, Piece
from rules_core.games.rhand.homebrew.printed.words import is_a_sentence
from rules_core.games.rhand.homebrew.rows import OwnRow
from rules_core.games.rhand.panels.table.forms import (
    EncodingForm,
    PasteForm,
    RowForm,
    SkillNameForm,
)
from rules_core.games.rhand.panels.table.paging import Paging
from rules_core.games.rhand.panels.table.preview import Preview
from rules_core.panels import Panel, button, fold, upload
from rules_core.render.html import Content, Html, tag
from rules_core.spreadsheet import MOST_BYTES
from rules_core.text import counted, listed, quoted, some_listed

_PAGE_SIZE = 40
_QUESTIONS_SHOWN = 10
_MOST_LISTED = 200
_MOST_SAMPLES = 3
_MOST_SHOWN = 2_000
"""Characters of a line that is left out."""
_TAKEN_AS = {
    "heading": "a skill",
    "row": "a row",
    "tail": "part of the row before",
    "skip": "skipped",
}


def draw_import(panel: Panel[Homebrew]) -> Html | None:
    if panel.view.get("importing"):
        return _source(panel)
    return _PreviewView(panel).draw() if "source" in panel.view else None


def _source(panel: Panel[Homebrew]) -> Html:
    pasted = a2b_base64(panel.view["source"]).decode() if panel.view.get("pasted") else ""
    faults = panel.view.get("faults")
    kinds = ".csv,.tsv,.txt,.md,text/*"
    return tag(
        "div.feats__editor",
        tag(
            "p",
            "Paste the table as the book prints it, key and all. A spreadsheet works too, with the "
            "columns skill, feat, base odds and, if you like, notes.",
        ),
        panel.form(
            "read-paste",
            PasteForm,
            {"pasted": pasted},
            upload("Choose a file", "read-file", accept=kinds, most_bytes=MOST_BYTES),
            button("Cancel", "resume-import"),
            submit="Preview",
        ),
        tag("p.remark.bad", f"Nothing was imported. {faults}", role="alert") if faults else None,
        data_item="source",
    )


def _described(row: OwnRow) -> str:
    odds = f"Base Odds {row.base_odds}" if row.base_odds else "no Base Odds"
    return f"“{row.feat}”, {odds}"


def _key_of(places: Sequence[int]) -> str:
    return " ".join(map(str, places))


class _PreviewView:
    def __init__(self, panel: Panel[Homebrew]) -> None:
        self.panel = panel
        self.preview = Preview(panel.view, panel.value)
        self.rows = self.preview.rows

    def draw(self) -> Html:
        has_questions = self.preview.questions > 0
        read = self.preview.read
        left_out = [
            f"Line {at:,}: {text[:_MOST_SHOWN]}" for at, text in (*read.key, *read.left_out)
        ]
        left = self.preview.questions + len(self.preview.waiting)
        some = f"Import {counted(len(self.rows.new), 'row')} now, and {left:,} later"
        go = some if has_questions else "Import these rows"
        return tag(
            "div.feats__editor.import",
            tag("p.import__findings", tag("b", "Preview."), " ", " ".join(self._findings())),
            self._encoding(),
            tag(
                "div.panel__actions",
                button(go, "import", style="chip chip--main")
                if self.rows.new or self.preview.moving
                else None,
                button("Change the text", "begin-import") if "pasted" in self.panel.view else None,
                button("Cancel" if self.rows.new else "Close", "cancel-import"),
            ),
            self._questions() if has_questions else None,
            self._answers(),
            _rows_fold("Already among your rows", self.rows.already_theirs),
            _rows_fold("Already in the site's table", self.rows.already_ours),
            _rows_fold("Repeated in the text", self.rows.repeated),
            _rows_fold("Your rows that will be replaced", self.rows.replaced),
            _list_fold("Lines left out", left_out),
            self._new_rows(),
            data_item="preview",
        )

    def _findings(self) -> Iterator[str]:
        preview, rows = self.preview, self.rows
        skills = counted(len({found.row.skill for found in rows.new}), "skill")
        yield (
            f"This will add {counted(len(rows.new), 'row')}, under {skills}."
            if rows.new
            else "There are no new rows."
        )
        if preview.questions:
            doubtful = counted(preview.questions, "row is", "rows are")
            yield f"{doubtful} unclear, and left out until you answer the questions below."
        if waiting := preview.waiting:
            names = some_listed([quoted(found.row.feat) for found in waiting], "other row")
            yield f"{names} {'waits' if len(waiting) == 1 else 'wait'} for an answer too."
        if copies := len(rows.already_theirs) + len(rows.already_ours) + len(rows.repeated):
            yield f"{counted(copies, 'row is', 'rows are')} already here, and won't be added again."
        if mended := preview.mended_before:
            names = some_listed(
                [f"{quoted(row.feat)} (line {at:,})" for row, at, _ in mended], "other row"
            )
            yield f"The text is unclear for {names}, so what you already have is kept."
        if preview.moving:
            moving = counted(len(preview.moving), "row")
            yield f"{moving} that you imported from this text will move to the right skill."
        if rows.replaced:
            replaced = counted(len(rows.replaced), "row")
            yield f"{replaced} of yours with the same skill and feat will be replaced."
        if key := preview.read.key:
            yield f"The title and key, up to line {key[-1][0]:,}, are left out."
        if left_out := preview.read.left_out:
            lines = some_listed(
                [f"{quoted(text)} (line {at:,})" for at, text in left_out], "other line"
            )
            yield f"These don't look like part of the table, and are left out: {lines}."
        if ignored := preview.read.ignored_columns:
            yield f"These columns are left out: {listed(map(quoted, ignored))}."

    def _encoding(self) -> Content:
        read = self.preview.read
        if not read.code_page:
            return None
        cells = (cell for entry in read.entries for cell in entry.readings[0].cells)
        samples = list(islice((cell for cell in cells if not cell.isascii()), _MOST_SAMPLES))
        return [
            self.panel.form("encoding", EncodingForm, {"encoding": read.code_page}, live=True),
            tag(
                "p.import__samples",
                "With this encoding, the file reads: "
                f"{listed(f'“{cell[:120]}”' for cell in samples)}.",
            )
            if samples
            else None,
        ]

    def _questions(self) -> Content:
        doubts, twins = self.preview.doubts, self.rows.twins
        cards = [*map(self._doubt, doubts[:_QUESTIONS_SHOWN])]
        cards += map(self._twin, twins[: _QUESTIONS_SHOWN - len(cards)])
        more = self.preview.questions - len(cards)
        with_choices = sum(bool(doubt.choices) for doubt in doubts) + len(twins)
        every = "both" if with_choices == 2 else f"all {with_choices:,}"
        if with_choices < self.preview.questions:
            every = f"{with_choices:,} of the"
        return [
            tag("ul.import__doubts", cards, aria_label="Unclear rows"),
            tag("p.field__note", f"{more:,} more questions will follow as you answer these.")
            if more
            else None,
            button(f"Take the first choice for {every} questions", "first-choices")
            if with_choices > 1
            else None,
        ]

    def _card(self, line: int, places: Sequence[int], text: Content, actions: Content) -> Html:
        return tag(
            "li", tag("p", tag("b", f"Line {line:,}. "), text), actions, data_item=f"at-{places[0]}"
        )

    def _answer(self, text: str, answer: str, line: int, places: Sequence[int]) -> Html:
        args = {"answer": answer, "line": str(line), "places": _key_of(places)}
        return button(text, "answer", args)

    def _doubt(self, doubt: Doubt) -> Html:
        line, places = doubt.line, (doubt.place,)
        # Without this piece, the row before it may be only half of a row.
        both = (*doubt.before.places, *places) if doubt.before else places
        choices = (
            self._answer(_choice(piece, doubt.before), piece.kind, line, places)
            for piece in doubt.choices
        )
        actions = self._mender(doubt.row, line, places) or tag(
            "div.panel__actions",
            choices,
            button("Edit", "begin-mending", {"places": _key_of(places)}),
            self._answer("Skip both" if doubt.before else "Skip", "skip", line, both),
        )
        about = f"“{doubt.row.feat[:120]}”. " if doubt.row.feat and not doubt.choices else ""
        return self._card(line, places, about + doubt.cause, actions)

    def _twin(self, twin: Twin) -> Html:
        (row, line, places), ours = twin.found, twin.ours
        mine = _described(OwnRow(ours.skill, ours.name, ours.typed_odds))
        add = button("Add my row too", "add-twin", {"places": _key_of(places)})
        keep = self._answer("Keep only the site's row", "skip", line, places)
        if twin.same_name:
            notes = f" and the notes {quoted(row.notes)}" if row.notes != ours.notes else ""
            text = f"The site has {mine}. Yours has Base Odds {row.base_odds or 'none'}{notes}."
        else:
            text = f"“{row.feat}” looks like a row in the site's table: {mine}."
        actions = tag("div.panel__actions", [add, keep] if twin.same_name else [keep, add])
        return self._card(line, places, text, actions)

    def _mender(self, row: OwnRow, line: int, places: Sequence[int]) -> Html | None:
        args = {"places": _key_of(places)}
        if self.panel.view.get("mending") != args["places"]:
            return None
        others = [
            _make_skill(row, places),
            self._answer("Skip", "skip", line, places),
            button("Cancel", "begin-mending"),
        ]
        return self.panel.form(
            "mend",
            RowForm,
            row._asdict(),
            others,
            submit="Done",
            args=args | {"under": row.skill},
            focus=True,
            fleeting=True,
        )

    def _answers(self) -> Html | None:
        preview = self.preview
        given: dict[int, Answer] = {**dict.fromkeys(preview.wanted, "row"), **preview.answers}

        def item(place: int) -> Html:
            entry, answer = preview.read.entries[place], given[place]
            cells = entry.readings[0].cells
            text = f"Line {entry.line:,}, {quoted(cells.feat or cells.skill or cells.base_odds)}"
            again = button(
                "Change", "ask-again", {"places": str(place)}, aria_label=f"Change {text}"
            )
            return tag(
                "li", tag("span", f"{text}: {_taken_as(answer)}."), again, data_item=str(place)
            )

        latest = list(given)[: -_MOST_LISTED - 1 : -1]
        return (
            _fold(f"Your answers ({len(given):,})", "answers", map(item, latest)) if given else None
        )

    def _new_rows(self) -> Content:
        new = self.rows.new
        paging = Paging.of(len(new), _PAGE_SIZE, self.panel.view.get("preview_page", ""))
        under = groupby(
            new[paging.rows],
            lambda found: (found.row.skill, self.preview.headings.get(found.places[0])),
        )
        groups = [self._group(skill, heading, [*rows]) for (skill, heading), rows in under]
        pager = paging.draw("preview-page", "preview")
        return tag("div.import__rows", pager, groups) if new else None

    def _group(self, skill: str, heading: int | None, rows: Sequence[Found]) -> Content:
        """A skill and its rows. `heading` is the entry that names it, if one does by itself."""
        name = f"skill-{rows[0].places[0]}"
        title: Content = [
            tag("b", skill),
            button(
                "Correct",
                "begin-mending",
                {"places": name},
                aria_label=f"Correct the skill {skill}",
            ),
        ]
        if self.panel.view.get("mending") == name:
            others = [self._no_skill(skill, heading), button("Cancel", "begin-mending")]
            texts = {"skill": skill}
            title = self.panel.form(
                "rename-skill",
                SkillNameForm,
                texts,
                others,
                submit="Done",
                args=texts,
                focus=True,
                fleeting=True,
            )
        return [
            tag("div.import__skill", title, data_item=name),
            tag("ul.import__list", map(self._row, rows)),
        ]

    def _no_skill(self, skill: str, heading: int | None) -> Content:
        """The ways to say that a heading is none, if there is a skill above to take its rows."""
        if heading is None or heading == min(self.preview.headings.values()):
            return None
        line = self.preview.read.entries[heading].line
        return [
            button("This is a row", "make-row", {"places": str(heading), "name": skill}),
            self._answer("Skip this line", "skip", line, (heading,)),
        ]

    def _row(self, found: Found) -> Html:
        row, line, places = found
        args = {"places": _key_of(places)}
        may_be_a_skill = not row.base_odds and not is_a_sentence(row.feat)
        content = self._mender(row, line, places) or [
            tag("b.import__odds", row.base_odds or "–"),
            tag("span", row.feat, tag("small", f"Notes: {row.notes}") if row.notes else None),
            _make_skill(row, places) if may_be_a_skill else None,
            button("Edit", "begin-mending", args, aria_label=f"Edit {row.feat}"),
        ]
        return tag("li", content, data_item=f"at-{places[0]}")


def _fold(title: str, name: str, items: Content) -> Html:
    return fold(title, tag("ul.import__list", items), key=name)


def _list_fold(title: str, texts: Sequence[str]) -> Html | None:
    items = [tag("li", text) for text in texts[:_MOST_LISTED]]
    if (more := len(texts) - _MOST_LISTED) > 0:
        items.append(tag("li", f"And {more:,} more."))
    return _fold(f"{title} ({len(texts):,})", title, items) if texts else None


def _rows_fold(title: str, rows: Sequence[OwnRow]) -> Html | None:
    return _list_fold(title, [f"{row.skill}: {_described(row)}" for row in rows])


def _make_skill(row: OwnRow, places: Sequence[int]) -> Html:
    return button("This is a skill", "make-skill", {"places": _key_of(places), "name": row.feat})


def _taken_as(answer: Answer) -> str:
    if not isinstance(answer, OwnRow):
        return _TAKEN_AS[answer]
    return _described(answer) if answer.feat else f"the skill {answer.skill}"


def _choice(piece: Piece, before: Found | None) -> str:
    if piece.kind == "heading":
        return f"A skill: {piece.cells.skill}"
    if piece.kind == "tail" and before:
        return f"One row: “{before.row.feat} {piece.cells.feat}”"
    return f"{'A new row' if before else 'A row'}: {_described(piece.cells)}"
