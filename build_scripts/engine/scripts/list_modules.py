"""Runs in Pyodide. Imports the wanted modules, and lists each file of the library now in use."""

import sys
from importlib import import_module

with open("wanted.txt") as wanted:
    for name in wanted.read().split():
        import_module(name)

files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
with open("used.txt", "w") as used:
    used.write("\n".join(sorted({file.partition(".zip/")[2] for file in files} - {""})))
