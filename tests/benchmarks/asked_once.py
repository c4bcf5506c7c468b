"""Answers one question in a process of its own, and prints the figures and the times as JSON.

Usage: `asked_once ours CALCULATOR INPUTS` or `asked_once icepool FUNCTION ARGUMENTS`, the last
being JSON. Loading imports one side's code and reads its tables, and works out no odds.
"""

import gc
import json
import sys
from time import process_time


def load_ours(id):
    from rules_core import calculate
    from rules_core.forms import catalogue
    from rules_core.tables import Table
    from rules_core.tables.rulebook import rules_of

    game = catalogue.find(id).about.game
    modules = [module for name, module in sys.modules.items() if name.startswith("rules_core.")]
    declared = [item for each in modules for item in vars(each).values() if isinstance(item, Table)]
    for table in [rules_of(game), *declared]:
        list(table)
    return lambda inputs: calculate(id, inputs).figures


def load_icepool(function):
    from tests.support import peer

    ask = getattr(peer, function)
    return lambda arguments: {name: float(value) for name, value in ask(*arguments).items()}


def main(side, subject, question):
    start = process_time()
    answer = {"ours": load_ours, "icepool": load_icepool}[side](subject)
    loading = process_time() - start
    asked = json.loads(question)
    gc.freeze()  # Or the answer might pay for a collection of all that was loaded.
    start = process_time()
    figures = answer(asked)
    answering = process_time() - start
    print(json.dumps({"figures": figures, "loading": loading, "answering": answering}))


if __name__ == "__main__":
    main(*sys.argv[1:])
