"""Runs in Pyodide. Replaces the sources in `code.zip` by bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("code.zip") as archive:
    sources = {name: archive.read(name) for name in archive.namelist()}

with ZipFile("code.zip", "w") as archive:
    for name, source in sources.items():
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        archive.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
