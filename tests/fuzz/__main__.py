"""Fuzzes one parser with atheris: `python -m tests.fuzz TARGET [SECONDS]`. It is not run in CI.

Each parser may refuse its input in its own stated way. Anything else is a finding.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rules_core"]):
    from rules_core import InputError
    from rules_core.forms import catalogue
    from rules_core.games.rhand.homebrew.sheets import read_rows, write_rows
    from rules_core.panels import catalogue as panels
    from rules_core.spreadsheet import SheetError
    from rules_core.storage import UnreadableError
    from rules_core.storage.backup import read_backup

    catalogue.everything()
    DOCUMENTS = panels.documents()

SAMPLES = Path(__file__).parent.parent / "samples"


def typed_into(*places):
    def parse(content):
        for id, key in places:
            with suppress(InputError):
                catalogue.find(id)({key: content.decode(errors="replace")}).report()

    return parse


def spreadsheet(content):
    try:
        rows = read_rows(content).rows
    except SheetError:
        return
    assert read_rows(write_rows(rows)).rows == rows


def backup(content):
    try:
        values = read_backup(content, DOCUMENTS).values
    except UnreadableError:
        return
    for name, value in values.items():
        assert DOCUMENTS[name].loads(DOCUMENTS[name].dumps(value)) == value


TARGETS = {
    "dice": (
        typed_into(("d6-damage", "damage"), ("d6-damage", "armour"), ("d6-reaction", "attacks")),
        [b"4D+2", b"STR+1D+2", b"4d6 2@Very Easy@armed,17@8"],
    ),
    "pool": (typed_into(("narrative-pool", "pool")), [b"yygpp", b"2Y 1g 2p"]),
    "plan": (
        typed_into(("rhand-plan", "steps"), ("rhand-plan", "levels")),
        [
            catalogue.find("rhand-plan").fields["steps"].default.encode(),
            b"A@own@300/range@Traps@range=4@2@1.5@spot-still:18:1",
        ],
    ),
    "spreadsheet": (
        spreadsheet,
        [b'Rows\nSkill;Feat;Base Odds;Notes\r\nA;"=B";25,0;2\nA;C;300 / hexes;\nA;D;;x\n'],
    ),
    "backup": (backup, [file.read_bytes() for file in SAMPLES.glob("base-odds-backup.*")]),
}


def main(target, seconds="180"):
    parse, seeds = TARGETS[target]
    corpus = Path(tempfile.mkdtemp(prefix=f"fuzz-{target}-"))
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = [f"-max_total_time={seconds}", "-timeout=10", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], str(corpus), *options], parse)
    atheris.Fuzz()


main(*sys.argv[1:])
