"""Works out the fields of a calculator that follow others."""

from rules_core.browser import Json
from rules_core.forms import catalogue
from rules_core.forms.following import field_states


def serve(request: Json) -> Json:
    """What each field shows, given what the form was opened with and the reader's edits."""
    form = catalogue.find(request["calculator"])
    states = field_states(form, request["start"], request["edits"])
    return {"fields": {key: state._asdict() for key, state in states.items()}}
