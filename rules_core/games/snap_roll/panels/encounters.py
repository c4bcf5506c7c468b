"""Prepared Snap Roll encounters."""

from collections.abc import Mapping, Sequence

from rules_core.forms.form import Form
from rules_core.games.snap_roll.encounter.form import (
    SNAP_ROLL_ENCOUNTERS,
    EncounterForm,
    saved_entrants,
)
from rules_core.games.snap_roll.saved import SHIPS
from rules_core.panels.prepared import PreparedPanel, prepared_editor, prepared_keys


class SnapRollEncounters(PreparedPanel):
    id = "snap-roll-encounters"
    game = "snap-roll"
    document = SNAP_ROLL_ENCOUNTERS
    reads = (SHIPS,)
    question = EncounterForm
    editor = prepared_editor(EncounterForm)
    link_keys = prepared_keys(EncounterForm)
    without_a_party = "Mark some saved ships as the party's, and each encounter shows its odds."

    def saved(self) -> Mapping[str, str]:
        return saved_entrants(self.read(SHIPS).members)

    def party(self) -> Sequence[str]:
        return [ship.name for ship in self.read(SHIPS).members if ship.party and ship.is_usable]

    def starts(self, form: Form) -> str:
        return f"They start at {vars(form)['range']} range"
