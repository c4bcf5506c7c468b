"""Works out the fields of a calculator that follow others."""

from rules_core.browser import Json
from rules_core.forms import catalogue
from rules_core.forms.calculator import Calculator
from rules_core.forms.following import field_states, inputs_after


def question_in(request: Json) -> Calculator:
    """From the `inputs` that a form was opened with, and any `edits` since."""
    form = catalogue.find(request["calculator"])
    return form(inputs_after(form, request["inputs"], request.get("edits", {})))


def serve(request: Json) -> Json:
    """What each field shows. It is apart from the answer, which may be slow or refused."""
    form = catalogue.find(request["calculator"])
    states = field_states(form, request["inputs"], request["edits"])
    return {"fields": {key: state._asdict() for key, state in states.items()}}
