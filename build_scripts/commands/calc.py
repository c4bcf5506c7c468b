"""List the calculators, or answer one."""

import json
from argparse import ArgumentParser, Namespace

from build_scripts.kept_tables import KeptTables
from rules_core import Answer, InputError
from rules_core.forms import catalogue
from rules_core.probability import Chance, Estimate
from rules_core.tables import library
from rules_core.text import quoted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID")
    parser.add_argument("inputs", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--json", action="store_true", help="print JSON")


@library.using(KeptTables())
def run(options: Namespace) -> None:
    print(_answer(options) if options.id else _listing(as_json=options.json))


def _listing(*, as_json: bool) -> str:
    calculators = catalogue.everything()
    if not as_json:
        return "\n".join(f"{each.about.id:<18} {each.about.summary}" for each in calculators)
    described = [
        {
            "id": each.about.id,
            "summary": each.about.summary,
            "inputs": {key: field.default for key, field in each.fields.items()},
        }
        for each in calculators
    ]
    return json.dumps(described, indent=2)


def _answer(options: Namespace) -> str:
    inputs: dict[str, str] = {}
    for pair in options.inputs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise InputError(key, f"{quoted(pair)} needs a value. Write it like dice=4D+2.")
        if key in inputs:
            raise InputError(key, "This input is given twice. Give it once.")
        inputs[key] = value
    question = catalogue.find(options.id)(inputs)
    answer = Answer(question)
    echoes = question.echoes()
    understood = {key: echoes[key] for key in question.readings()}
    if options.json:
        result = {"id": question.about.id, "verdict": answer.verdict, "figures": answer.figures}
        return json.dumps(result | ({"understood": understood} if understood else {}), indent=2)
    width = max(map(len, answer.figures), default=0)
    lines = (f"  {name:<{width}}  {_digits(it)}" for name, it in question.figures().items())
    notes = (f"{key}: {echo}" for key, echo in understood.items())
    return "\n".join([answer.verdict, *lines, *notes])


def _digits(figure: Chance | Estimate | float) -> str:
    if not isinstance(figure, Estimate):
        return f"{float(figure):.12g}"
    margin = max(figure.margin, 10**-figure.places)
    return f"{round(figure.value, figure.places):g} ± {round(margin, figure.places):g}"
