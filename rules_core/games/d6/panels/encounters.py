"""Prepared D6 encounters."""

from collections.abc import Mapping, Sequence

from rules_core.forms.form import Form
from rules_core.games.d6.encounter.form import D6_ENCOUNTERS, EncounterForm, saved_entrants
from rules_core.games.d6.saved import D6_CHARACTERS
from rules_core.panels.prepared import PreparedPanel, prepared_editor, prepared_keys


class D6Encounters(PreparedPanel):
    id = "d6-encounters"
    game = "d6"
    document = D6_ENCOUNTERS
    reads = (D6_CHARACTERS,)
    question = EncounterForm
    editor = prepared_editor(EncounterForm)
    link_keys = prepared_keys(EncounterForm)
    without_a_party = "Mark some saved characters as the party, and each encounter shows its odds."

    def saved(self) -> Mapping[str, str]:
        return saved_entrants(self.read(D6_CHARACTERS).members)

    def party(self) -> Sequence[str]:
        return [sheet.name for sheet in self.read(D6_CHARACTERS).members if sheet.party]

    def starts(self, form: Form) -> str:
        return f"They start {vars(form)['distance']} m away"
