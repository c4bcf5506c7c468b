"""The Action/Reaction table, with the reader's own rows and Skill Levels."""

from collections.abc import Callable, Mapping

from rules_core.games.rhand.homebrew.collection import HOMEBREW, Homebrew
from rules_core.games.rhand.panels.table import editing, transfer
from rules_core.games.rhand.panels.table.import_view import draw_import
from rules_core.games.rhand.panels.table.table_view import TableView
from rules_core.games.rhand.saved import RHAND_CHARACTERS
from rules_core.panels import Change, Event, Panel, button
from rules_core.render.html import Content, tag

_HANDLERS: dict[str, Callable[[Panel[Homebrew], Event], Change[Homebrew]]] = {
    "filter": editing.set_filter,
    "show-all": editing.set_filter,
    "level": editing.set_level,
    "play": editing.play,
    "save-row": editing.save_row,
    "delete-row": editing.delete_row,
    "save-skill": editing.save_skill,
    "delete-skill": editing.delete_skill,
    "read-file": transfer.read_file,
    "read-paste": transfer.read_paste,
    "encoding": transfer.set_encoding,
    "answer": transfer.answer,
    "mend": transfer.mend,
    "make-skill": transfer.make_skill,
    "make-row": transfer.make_row,
    "rename-skill": transfer.rename_skill,
    "add-twin": transfer.add_twin,
    "first-choices": transfer.take_first_choices,
    "ask-again": transfer.ask_again,
    "import": transfer.confirm,
    "export": transfer.export,
}


def _view_for(event: Event) -> Mapping[str, str] | None:
    """What an event shows, if that is all that it does."""
    match event.name:
        case "page":
            return {"page": event.args["page"]}
        case "new-row" | "edit-row":
            return {**editing.CLOSED, **event.args, "editor": "row"}
        case "edit-skill":
            return {**editing.CLOSED, **event.args, "editor": "skill"}
        case "close":
            return editing.CLOSED
        case "begin-import":
            return {"importing": "yes", "faults": ""}
        case "resume-import":  # It goes back to the preview, if there is one.
            return {"importing": "", "faults": ""}
        case "begin-mending":
            return {"mending": event.args.get("places", "")}
        case "preview-page":
            return {"preview_page": event.args["page"]}
        case "cancel-import":
            return transfer.NO_IMPORT
    return None


class RhandTable(Panel[Homebrew]):
    id = "rhand-table"
    document = HOMEBREW
    reads = (RHAND_CHARACTERS,)

    def update(self, event: Event) -> Change[Homebrew]:
        view = _view_for(event)
        return Change(view=view) if view else _HANDLERS[event.name](self, event)

    def draw(self) -> Content:
        tools = tag(
            "div.panel__actions.feats__tools",
            button("Add a row", "new-row"),
            button("Add a skill", "edit-skill"),
            button("Import", "begin-import"),
            button("Export", "export", disabled=not self.value.rows),
        )
        follower = tag("span", data_widget="games/rhand/scroll", hidden=True)
        return [tools, draw_import(self), TableView(self).draw(), follower]
