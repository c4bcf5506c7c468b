"""Runs in Pyodide. Imports the wanted modules, and lists each file of the library now in use."""

import sys
from importlib import import_module

with open("wanted.txt") as wanted:
    for name in wanted.read().split():
        import_module(name)

# A frozen module is part of the interpreter, and its origin is no file.
specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
files = (str(spec.origin) for spec in specs if spec)
with open("used.txt", "w") as used:
    used.write("\n".join(sorted({file.partition(".zip/")[2] for file in files} - {""})))
