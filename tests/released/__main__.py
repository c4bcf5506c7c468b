"""Adds what is new to the record of what is released. It never takes a line away."""

import tempfile
from pathlib import Path

from build_scripts.output import build_site
from tests.released import facts

with tempfile.TemporaryDirectory() as scratch:
    site = Path(scratch) / "site"
    build_site(site)
    present = {
        "addresses": facts.addresses(site),
        "calculators": facts.calculators(),
        "stored": facts.stored(),
        "tables": facts.tables(),
    }
    for name, lines in present.items():
        known = facts.recorded(name)
        # A stored version is closed once it is recorded.
        closed = {tuple(line.split()[:2]) for line in known} if name == "stored" else set()
        new = {line for line in lines if tuple(line.split()[:2]) not in closed} - known
        (facts.FOLDER / f"{name}.txt").write_text("\n".join([*sorted(known | new), ""]), "utf-8")
        print(f"{name}: {len(new)} added")
